# %% [markdown]
# # 08 · Backpropagation from scratch
#
# **Time:** about 75 minutes. **Before this:** lessons 06 and 07.
#
# In lesson 07 you made one update, for one row of data. Real training makes thousands of updates, for many rows. In this lesson you turn the pencil work into about twenty lines of NumPy, and watch them learn a curve. No library does any of the learning for you.
#
# After this lesson you can:
#
# - write backpropagation with matrices, for any number of rows and layers;
# - test a gradient, and use the test to find a bug;
# - train a network, and explain why it must start from random weights.
#
# We follow the three stages of learning, and equations 2.4 and 2.5, in a 2026 machine-learning practicum report from Universitas Bengkulu ("the report"). The report leaves the calculation to R. Here we write it ourselves.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from helpers import RRandom, fit_network, set_up
from helpers.data.day import load_day
from helpers.exercises import check, hint
from helpers.explorers import explore_learning
from helpers.numerics.architecture import Architecture, flatten
from helpers.numerics.propagation import Objective
from helpers.plots.day import plot_day
from helpers.plots.style import NETWORK

set_up()

# %% tags=["facts"]
from helpers.explorers.learning import Run
from helpers.numerics.one_step import WORKED_NETWORK, one_step
from lessons.facts import stated

# %% [markdown]
# ## 1. From one row to many
#
# Lesson 07 gave us two rules. Remember that a unit's δ says how fast the loss $E$ changes with that unit's sum.
#
# > **Rule 1.** A weight's gradient is the δ at the end of its edge, times the value at the start.
# >
# > **Rule 2.** To send δ back to a hidden unit, multiply by the weight between them, and by that unit's derivative.
#
# We keep the same network, and give it the three rows of lesson 06. The first row is the one that you did by hand.

# %%
X = np.array([[1, 2], [0, 1], [3, 0]])
y = np.array([1, 0, 2])

alpha0, alpha = np.array([0.1, -0.2]), np.array([[0.5, -0.4], [0.2, 0.3]])
beta0, beta = 0.1, np.array([0.8, -0.6])


# %%
def sigmoid(z):
    return 1 / (1 + np.exp(-z))


H = sigmoid(alpha0 + X @ alpha)
predicted = beta0 + H @ beta
predicted

# %% [markdown]
# The loss now adds up a squared error for each row $r$. This is the report's equation 2.4:
#
# $$E = \sum_{r=1}^{n} (y_r - \hat{y}_r)^2$$
#
# The derivative of a sum is the sum of the derivatives. So we need no new mathematics: **do lesson 07 for each row, and add up the gradients.** Matrices let us do all the rows at once. We take the same four steps.
#
# ### Step 1: the output's δ
#
# Each row has its own δ.

# %%
delta = 2 * (predicted - y)
delta

# %% [markdown]
# The first is our −1.2303. The rows disagree: rows 1 and 3 want a higher prediction, and row 2 wants a lower one.
#
# ### Step 2: the output's gradients
#
# In each row, the gradient of $\beta_1$ is δ times $h_1$. The values of $h_1$ are the first column of `H`, which NumPy writes as `H[:, 0]`.

# %%
shares = delta * H[:, 0]
print(shares, f"add up to {shares.sum():.4f}")

# %% [markdown]
# Think of it as a vote. Each row pulls the weight its own way, and the total decides.
#
# "Multiply in pairs, and add up" is just what `@` does. But `@` works along the *rows* of the matrix on its left, and we need the *columns* of `H`. So we turn `H` on its side. This is its **transpose**, `H.T`, which has a row for each hidden unit.

# %%
H.T

# %%
of_beta0 = delta.sum()  # A bias's edge starts from 1 in every row.
of_beta = H.T @ delta
of_beta

# %% [markdown]
# The first number is the total that we just found. The second is the same total for $\beta_2$. (Read `of_beta` as "the gradient of beta".)
#
# ### Exercise 8.1: add the rows
#
# Another network has these values. On paper, find the gradient of $\beta_0$. Then give those of $\beta_1$ and $\beta_2$ as a list. Two decimals are enough.
#
# | Row | $h_1$ | $h_2$ | δ |
# |---|---|---|---|
# | 1 | 0.5 | 0.2 | 2 |
# | 2 | 0.1 | 0.8 | −1 |
# | 3 | 0.9 | 0.4 | 0.5 |

# %% exercise="8.1"
beta0_gradient = 2 - 1 + 0.5  # SOLUTION
beta_gradients = [2 * 0.5 - 0.1 + 0.5 * 0.9, 2 * 0.2 - 0.8 + 0.5 * 0.4]  # SOLUTION

# %%
check("8.1", beta0_gradient, beta_gradients)

# %% [markdown]
# ### Step 3: the hidden units' δs
#
# Rule 2 says $\delta_j = \delta\,\beta_j\,h_j(1 - h_j)$. We need this for every row and every unit, so the answer is a matrix shaped like `H`. We call it `D`. `np.outer` multiplies each row's δ by each unit's β.

# %%
D = np.outer(delta, beta) * H * (1 - H)
D

# %% [markdown]
# The top row holds the $\delta_1$ and $\delta_2$ of lesson 07. Notice that we used `*` and not `@`. Nothing is added up in this step: each row keeps its own δs.
#
# ### Step 4: the hidden units' gradients
#
# This is step 2 again, one layer earlier. The values at the start of the edges are now `X`, and the δs at the end are `D`.
#
# Before you run the next cell: `X.T` has shape (2, 3), and `D` has shape (3, 2). What shape will the result have?

# %%
of_alpha0 = D.sum(axis=0)  # Add down each column, over the rows of data.
of_alpha = X.T @ D
of_alpha

# %% [markdown]
# It is (2, 2), like `alpha`. The 3 has gone: it was the number of rows, and `@` added over them. **A gradient always has the shape of its weights.** If yours does not, look for a missing `.T`.
#
# | Forward | Shape | Backward | Shape |
# |---|---|---|---|
# | `H = sigmoid(alpha0 + X @ alpha)` | $(n, q)$ | `of_alpha = X.T @ D` | $(p, q)$ |
# | | | `D = np.outer(delta, beta) * H * (1 - H)` | $(n, q)$ |
# | `predicted = beta0 + H @ beta` | $(n,)$ | `of_beta = H.T @ delta` | $(q,)$ |
# | `E = np.sum((y - predicted) ** 2)` | | `delta = 2 * (predicted - y)` | $(n,)$ |
#
# Read down the left side, and then up the right. There are $n$ rows, $p$ inputs and $q$ hidden units.
#
# ### The same steps as functions
#
# Testing and updating are easier with all the weights in one flat array, `w`. We use the order of lesson 06: unit by unit, each with its bias first. The next two functions only move numbers about, so you need not study them.


# %%
def pack(alpha0, alpha, beta0, beta):
    by_unit = np.vstack([alpha0, alpha]).T  # vstack puts the biases on top of alpha.
    return np.array([*by_unit.ravel(), beta0, *beta])  # ravel lists a matrix row by row.


def unpack(w, p):
    q = (len(w) - 1) // (p + 2)  # Because there are q(p + 1) + q + 1 weights.
    hidden = w[: q * (p + 1)].reshape(q, p + 1).T
    return hidden[0], hidden[1:], w[-q - 1], w[-q:]


# %% [markdown]
# Here is the forward pass. It returns `H` too, because the backward pass needs it. `X.shape[1]` is the number of columns, $p$.


# %%
def forward(w, X):
    alpha0, alpha, beta0, beta = unpack(w, X.shape[1])
    H = sigmoid(alpha0 + X @ alpha)
    return H, beta0 + H @ beta


def loss(w, X, y):
    H, predicted = forward(w, X)
    return np.sum((y - predicted) ** 2)


# %% [markdown]
# And here is all of backpropagation. It returns every weight's gradient in one array. That whole array is also called *the* gradient.


# %%
def gradient(w, X, y):
    alpha0, alpha, beta0, beta = unpack(w, X.shape[1])
    H, predicted = forward(w, X)
    delta = 2 * (predicted - y)
    D = np.outer(delta, beta) * H * (1 - H)
    return pack(D.sum(axis=0), X.T @ D, delta.sum(), H.T @ delta)


# %% [markdown]
# ## 2. Never trust an untested gradient
#
# A wrong gradient seldom gives an error message. It often still lowers the loss, only more slowly, so the bug can stay hidden for months.
#
# So we test it with nudges, as in lesson 07. This time we nudge each weight both up and down, and divide by the distance between the two. Using both sides is far more accurate, because the bend of the curve affects them equally and cancels.
#
# $$\frac{\partial E}{\partial w} \approx \frac{E(w + \varepsilon) - E(w - \varepsilon)}{2\varepsilon}$$
#
# Here $\varepsilon$ (epsilon) is the size of the nudge. This estimate is called a **finite difference**, and comparing it with backpropagation is a **gradient check**.


# %%
def by_nudging(w, X, y, epsilon=1e-5):
    rates = np.zeros(len(w))  # An array of zeros, to be filled in.
    for place in range(len(w)):
        nudge = np.zeros(len(w))
        nudge[place] = epsilon
        rates[place] = (loss(w + nudge, X, y) - loss(w - nudge, X, y)) / (2 * epsilon)
    return rates


# %%
w = pack(alpha0, alpha, beta0, beta)
names = ["α01", "α11", "α21", "α02", "α12", "α22", "β0", "β1", "β2"]
pd.DataFrame({"backpropagation": gradient(w, X, y), "nudge": by_nudging(w, X, y)}, names).round(6)

# %% [markdown]
# They agree to all six decimals. Our `gradient` really is the gradient of our `loss`.
#
# ### Exercise 8.2: find two bugs
#
# This version uses a loop over the rows, and no matrices of δs. It runs without complaint, but it has **two** bugs. Run the cell, and see which gradients are wrong. That tells you which lines to suspect. Mend one bug at a time.


# %% exercise="8.2"
def row_by_row(w, X, y):
    alpha0, alpha, beta0, beta = unpack(w, X.shape[1])
    of_alpha0, of_alpha, of_beta0, of_beta = 0, 0, 0, 0
    for x, response in zip(X, y, strict=True):  # zip pairs each row with its response.
        z = alpha0 + x @ alpha
        h = sigmoid(z)
        delta = 2 * (beta0 + h @ beta - response)
        derivative = h * (1 - h)  # STARTER: derivative = z * (1 - z)
        hidden_delta = delta * beta * derivative
        of_beta0 += delta
        of_beta += delta * h
        of_alpha0 += hidden_delta  # STARTER: of_alpha0 = hidden_delta
        of_alpha += np.outer(x, hidden_delta)
    return pack(of_alpha0, of_alpha, of_beta0, of_beta)


pd.DataFrame({"row_by_row": row_by_row(w, X, y), "nudge": by_nudging(w, X, y)}, names).round(4)

# %%
check("8.2", row_by_row)

# %% tags=["facts"]
assert np.allclose(D[0], one_step(WORKED_NETWORK).hidden_delta)
assert np.allclose(gradient(w, X, y), by_nudging(w, X, y), rtol=0, atol=1e-8)
assert np.allclose(gradient(w, X, y), pack(of_alpha0, of_alpha, of_beta0, of_beta))
assert list(np.sign(delta)) == [-1, 1, -1]

# %% [markdown]
# ## 3. Learning a curve
#
# Now for something worth learning. These made-up data give the temperature at each hour of one day.

# %%
day = load_day()
hour, temperature = day["hour"].to_numpy(), day["temperature"].to_numpy()  # Columns as arrays.

fig, ax = plt.subplots()
plot_day(ax)
plt.show()

# %% [markdown]
# The temperature rises until the afternoon, and then it falls. No straight line can follow that.
#
# ### Prepare the data
#
# An input of 24, times a weight of 0.5, gives a sum of 12. The sigmoid is flat there, so almost no δ would get back through it. We need smaller numbers.
#
# So we **standardise** each column: subtract its mean, and divide by its **standard deviation**. That is the typical distance of its values from their mean. (`ddof=1` calculates it as R does.)


# %%
def standardise(values):
    return (values - values.mean()) / values.std(ddof=1)


inputs = standardise(hour).reshape(25, 1)  # A matrix with one column, since p = 1.
responses = standardise(temperature)
print(f"The inputs now run from {inputs.min():.2f} to {inputs.max():.2f}.")

# %% [markdown]
# The network will predict standardised temperatures too. To read them in °C, we undo the two steps.


# %%
def in_degrees(w):
    H, predicted = forward(w, inputs)
    return temperature.mean() + temperature.std(ddof=1) * predicted


# %% [markdown]
# ### The training loop
#
# We use four hidden units, so there are 13 weights. They start as random numbers between −0.7 and 0.7, as in R. `RRandom(1)` makes R's random numbers from the seed 1, so you get the same ones as we do.
#
# The loop repeats the update of equation 2.5: each weight takes a small step against its gradient, and the learning rate sets how small. Each turn is called an **iteration**. We keep the weights from every iteration, so that we can look back.


# %%
def train(w, learning_rate, iterations):
    path = [w]
    for _ in range(iterations):  # _ names a counter that we don't use.
        w = w - learning_rate * gradient(w, inputs, responses)
        path.append(w)
    return path


# %%
start = RRandom(1).uniform(13, -0.7, 0.7)
path = train(start, learning_rate=0.01, iterations=1000)
losses = [loss(w, inputs, responses) for w in path]
print(f"E falls from {losses[0]:.2f} to {losses[-1]:.2f}")

# %% [markdown]
# The learning rate is smaller than in lesson 07. The gradient is now a sum over 25 rows, so it is larger.
#
# Before you run the next cell: which will the network learn first, the rise or the fall?

# %%
fig, axes = plt.subplots(1, 4, sharey=True, figsize=(10, 3))
for ax, t in zip(axes, [0, 30, 200, 1000], strict=True):
    plot_day(ax).plot(hour, in_degrees(path[t]), color=NETWORK)
    ax.set(title=f"iteration {t}: E = {losses[t]:.2f}")
    ax.label_outer()  # Only the first panel needs the y label.
plt.show()

# %% [markdown]
# The curve starts almost flat. First it tilts, like the best straight line. Then it bends to follow the morning's rise. The evening's fall comes last. Nobody told the network about mornings or evenings. It only followed the gradient.

# %%
fig, ax = plt.subplots(figsize=(7, 3))
ax.plot(losses)
ax.set(xlabel="iteration", ylabel="loss E")
plt.show()

# %% [markdown]
# The loss falls at every iteration, quickly at first and then very slowly. How good is the result, in degrees? `np.abs` drops the sign of each error.

# %%
print(f"mean size of an error: {np.abs(temperature - in_degrees(path[-1])).mean():.2f} °C")

# %% [markdown]
# About a quarter of a degree, on a day that spans more than 8 degrees.
#
# The course's `fit_network` standardises for you, and `optimizer="gd"` asks it for gradient descent. `maxit` is the number of iterations. From the same seed, does it reach the same 13 weights?

# %%
net = fit_network(
    "temperature ~ hour", day, size=4, seed=1, optimizer="gd", learning_rate=0.01, maxit=1000
)
np.allclose(net.weights, path[-1])

# %% [markdown]
# It does. You have written what is inside it.

# %% tags=["facts"]
assert (np.diff(losses) < 0).all() and 8 < np.ptp(temperature) < 9
assert 0.2 < np.abs(temperature - in_degrees(path[-1])).mean() < 0.3
assert (np.diff(in_degrees(path[30])) > 0).all()
assert np.ptp(in_degrees(path[0])) < 1

# %% [markdown]
# ### Exercise 8.3: tanh and ReLU
#
# Hidden units can use other activation functions. In the backward pass, only step 3 changes.
#
# | Function | Value | Derivative, from $h$ |
# |---|---|---|
# | sigmoid | between 0 and 1 | $h(1 - h)$ |
# | tanh | the same shape, between −1 and 1 | $1 - h^2$ |
# | ReLU | $z$ if $z$ is positive, and otherwise 0 | 1 where $h > 0$, and otherwise 0 |
#
# Return the matrix `D` of step 3, for tanh and for ReLU. `H` already holds the hidden units' values, with a row for each value of `delta`.


# %% exercise="8.3"
def tanh_deltas(H, beta, delta):
    return np.outer(delta, beta) * (1 - H**2)  # SOLUTION


def relu_deltas(H, beta, delta):
    return np.outer(delta, beta) * (H > 0)  # SOLUTION


# %%
check("8.3", tanh_deltas, relu_deltas)

# %% [markdown]
# ### Explore: watch it learn
#
# This network has had 200 iterations. Press **Play** to go on, or **Restart** to go back to the beginning. The left panel shows each hidden unit, and the middle one shows the prediction that the output makes from them. On the right, each grid line is ten times the one below, so that small losses stay visible.

# %%
explore_learning()

# %% [markdown]
# **Predict, then try.** Press **Reset** before each task.
#
# 1. What is the smallest number of sigmoid units that can learn this day? What does each of them do?
# 2. Will five times the learning rate learn five times as fast? Try 0.002, then 0.01, then 0.05. Press **Restart** after each change.
# 3. Set the learning rate to 0.002, and choose `relu`. What will the curve look like? Press **Play** to see.
#
# <details><summary>What you should find</summary>
#
# 1. Two. A sigmoid only rises or only falls, so one unit stays near $E = 9$. With two, one makes the morning's rise and the other the evening's fall.
# 2. From 0.002 to 0.01, yes. At 0.05 each step jumps over the lowest point and lands higher. The loss explodes, which is called **divergence**.
# 3. Straight pieces, with a corner wherever a unit switches on. A unit that is off for every row gets no gradient, so it never learns again.
#
# </details>


# %% tags=["facts"]
def played(size=4, activation="sigmoid", rate=0.01):
    run = Run(size, activation, 1)
    while run.advance(rate):
        pass
    return run


assert 8.5 < played(size=1).losses[-1] < 9.5 and played(size=2).losses[-1] < 0.4
slow_rate = 0.01 / 5
stated("0.002", slow_rate)
assert np.isclose(played(rate=slow_rate).losses[2000], losses[400], rtol=0.05)
assert played(rate=0.05).diverged
assert played(activation="relu", rate=slow_rate).losses[-1] < 1

# %% [markdown]
# ## 4. Why the starting weights are random
#
# Random numbers make results harder to repeat. Why not start every weight at the same value, such as 0.5? `np.full(13, 0.5)` makes 13 copies of it.
#
# Before you run the next cell: will the network still learn the day?

# %%
same = train(np.full(13, 0.5), learning_rate=0.01, iterations=1000)[-1]

fig, ax = plt.subplots(figsize=(7, 3))
plot_day(ax).plot(hour, in_degrees(same), color=NETWORK)
plt.show()

# %% [markdown]
# It learns the rise and never the fall, like a network with a single hidden unit. Its weights show why.

# %%
biases, from_hour, _, to_output = unpack(same, 1)
pd.DataFrame({"α0": biases, "α1": from_hour[0], "β": to_output}, index=[1, 2, 3, 4]).round(3)

# %% [markdown]
# The weights have changed, but the four units are still copies of each other. Equal weights give equal values of $h$. Then rule 2 gives equal δs, and rule 1 gives equal gradients. So after each update they are equal again.
#
# This sameness is called **symmetry**. Random starting weights break it, so that each unit can take a different job. We keep them small so that the sigmoids start where they are steep.

# %% tags=["facts"]
assert (np.diff(in_degrees(same)) > 0).all() and np.ptp(to_output) < 1e-8

# %% [markdown]
# ## 5. Any number of layers
#
# The number of layers is a network's **depth**. A deeper network needs only one new idea.
#
# So far each hidden unit has fed one output. With a second hidden layer, a unit feeds *several* units. A nudge to its value travels along all those paths at once, and their effects on $E$ add up. So rule 2 gains a sum: **multiply along each path, and add the paths.**
#
# Suppose that a unit has $h = 0.5$, and feeds two units whose δs are 2 and −1. The weights on the way to them are 0.3 and 0.4. Its own δ is
#
# $$\big(2 \times 0.3 + (-1) \times 0.4\big) \times 0.5 \times (1 - 0.5) = 0.05$$
#
# ### Exercise 8.4: add the paths
#
# A sigmoid unit has $h = 0.8$. It feeds one unit whose δ is 0.5, through a weight of 2. It feeds another whose δ is −1.5, through a weight of 0.4. Find its δ, to three decimals.

# %% exercise="8.4"
unit_delta = (0.5 * 2 - 1.5 * 0.4) * 0.8 * (1 - 0.8)  # SOLUTION

# %%
check("8.4", unit_delta)

# %% [markdown]
# Once more we multiply in pairs and add up, so this is a job for `@`. Take any layer. Let `V` be the values that enter it, `W` its weights, and `D` its δs.
#
# | | In NumPy | What is added up |
# |---|---|---|
# | Forward: its sums | `bias + V @ W` | the values that enter a unit |
# | Rule 1: its gradients | `V.T @ D` | the rows of data |
# | Rule 2: the δs of the layer before | `(D @ W.T) * V * (1 - V)` | the paths that leave a unit |
#
# The same weights carry values forwards as `W`, and carry δs backwards as `W.T`.
#
# Every layer is treated alike, so we can use a loop. `layers` is a list of matrices, one for each layer, with the biases in row 0. `[::-1]` reverses a list.


# %%
def deep_gradient(layers, X, y):
    values = [X]  # What enters each layer.
    for layer in layers[:-1]:
        values.append(sigmoid(layer[0] + values[-1] @ layer[1:]))
    predicted = layers[-1][0] + values[-1] @ layers[-1][1:]

    D = 2 * (predicted - y.reshape(len(y), 1))  # One column, like `predicted`.
    gradients = []
    for layer, V in zip(layers[::-1], values[::-1], strict=True):
        gradients.append(np.vstack([D.sum(axis=0), V.T @ D]))  # Rule 1.
        D = (D @ layer[1:].T) * V * (1 - V)  # Rule 2. Its last result is not used.
    return gradients[::-1]


# %% [markdown]
# We try it on a network with three hidden layers. The course's `Architecture` describes the shape, and cuts a flat array into layers.

# %%
deep = Architecture(inputs=1, hidden=(5, 4, 3))
deep_weights = RRandom(2).uniform(deep.weight_count, -0.7, 0.7)
ours = deep_gradient(deep.layers(deep_weights), inputs, responses)
[matrix.shape for matrix in ours]

# %% [markdown]
# There is one matrix of gradients for each layer. The course's `Objective` holds the backpropagation that `fit_network` uses. We give it the weights through `loss`, and then ask for its `gradient`. `flatten` turns our matrices back into a flat array.

# %%
objective = Objective(deep, inputs, responses.reshape(25, 1))
objective.loss(deep_weights)
np.allclose(flatten(ours), objective.gradient())

# %% [markdown]
# They agree. The largest networks in use today are trained by this same backward loop, with more kinds of layer.

# %% tags=["facts"]
stated("0.05", (2 * 0.3 - 0.4) * 0.25)
nudges = 1e-5 * np.eye(deep.weight_count)
rises = [objective.loss(deep_weights + e) - objective.loss(deep_weights - e) for e in nudges]
assert np.allclose(flatten(ours), np.array(rises) / 2e-5, atol=1e-6)

# %% [markdown]
# ### Exercise 8.5: a second hidden layer
#
# Write the backward pass for two sigmoid layers, with no loop. The forward pass has been done:
#
# `H1 = sigmoid(alpha0 + X @ alpha)`, then `H2 = sigmoid(gamma0 + H1 @ gamma)`, then `predicted = beta0 + H2 @ beta`.
#
# `gamma` holds the weights between the two hidden layers, and `delta` the output's δ for each row. Return the gradient of `alpha`, and then that of `gamma`. Leave out the biases.


# %% exercise="8.5"
def two_layer_gradients(X, H1, H2, gamma, beta, delta):
    # BEGIN SOLUTION
    D2 = np.outer(delta, beta) * H2 * (1 - H2)
    D1 = (D2 @ gamma.T) * H1 * (1 - H1)
    return X.T @ D1, H1.T @ D2
    # END SOLUTION


# %%
check("8.5", two_layer_gradients)

# %% [markdown]
# ### Challenge 8.6: how deep can δ go?
#
# Make networks with 1, 2, 4 and 8 hidden layers, of four units each, from random starting weights. For each, print the largest gradient in the *first* layer, ignoring its sign. What happens, and which factor in rule 2 causes it? Why might deep networks prefer ReLU?

# %% exercise="8.6"
# BEGIN SOLUTION
for depth in (1, 2, 4, 8):
    shape = Architecture(inputs=1, hidden=(4,) * depth)
    layers = shape.layers(RRandom(1).uniform(shape.weight_count, -0.7, 0.7))
    print(depth, f"{np.abs(deep_gradient(layers, inputs, responses)[0]).max():.8f}")
# Each sigmoid multiplies δ by 0.25 at most, so the gradient vanishes on its way back.
# A ReLU that is switched on multiplies δ by 1.
# END SOLUTION

# %% tags=["facts"]
assert np.abs(deep_gradient(layers, inputs, responses)[0]).max() < 1e-4
assert np.allclose(
    gradient(start, np.vstack([inputs] * 2), np.tile(responses, 2)),
    2 * gradient(start, inputs, responses),
)

# %% [markdown]
# ## Check your understanding
#
# Choose an answer, and then click it.
#
# **1. You copy every row of the data, so that each appears twice. What happens to the gradient?**
#
# <details><summary>Nothing, because there is no new information.</summary>
#
# **No.** That would be true if $E$ were a mean. Our $E$ is a sum.
#
# </details>
# <details><summary>Every number in it doubles.</summary>
#
# **Yes.** Each row's share is added twice. To take the same steps as before, you must halve the learning rate.
#
# </details>
# <details><summary>It has twice as many numbers.</summary>
#
# **No.** It has one number for each weight, however many rows there are.
#
# </details>
#
# **2. A gradient check passes for every β, and fails for every α. Where do you look first?**
#
# <details><summary>At the output's δ.</summary>
#
# **No.** The gradients of β use that δ too, and they are right.
#
# </details>
# <details><summary>At the learning rate.</summary>
#
# **No.** A gradient check makes no update, so the learning rate plays no part.
#
# </details>
# <details><summary>At the hidden units' δs.</summary>
#
# **Yes.** Every α depends on them, and no β does.
#
# </details>
#
# **3. All the weights start equal, and the fit is poor. What will help?**
#
# <details><summary>More hidden units.</summary>
#
# **No.** They would be more copies of the same unit.
#
# </details>
# <details><summary>A smaller learning rate.</summary>
#
# **No.** Equal units get equal gradients, so they take equal steps of any length.
#
# </details>
# <details><summary>A small random number added to each starting weight.</summary>
#
# **Yes.** Units that differ get different gradients, and so they can grow apart.
#
# </details>

# %% [markdown]
# ## Recap
#
# - With many rows, a gradient is the sum of the rows' gradients. `V.T @ D` multiplies and adds them in one move.
# - δ goes back through a layer by `D @ W.T`, times the activation function's derivative. This adds up the paths.
# - Test every new gradient against finite differences. The gradients that fail show where the bug is.
# - Training is a loop: forward, backward, update. Standardise the data first, and start from small random weights.
# - Gradient descent needs many iterations, and a learning rate that we must find by trial. Lesson 09 improves on both.
#
# ## Terms
#
# | English | Indonesian | Meaning |
# |---|---|---|
# | transpose | transpos | a matrix with its rows and columns swapped |
# | finite difference | beda hingga | a derivative estimated by a nudge |
# | gradient check | pemeriksaan gradien | comparing backpropagation with finite differences |
# | standardise | standardisasi, membakukan | subtract the mean, and divide by the standard deviation |
# | standard deviation | simpangan baku | the typical distance from the mean |
# | training | pelatihan | repeating forward, backward and update |
# | iteration | iterasi | one turn of the training loop |
# | starting weights | bobot awal | the weights before training |
# | symmetry | simetri | hidden units that are copies of each other |
# | divergence | divergensi | a loss that grows without limit |
# | depth | kedalaman | the number of layers |
#
# ## In R
#
# `%*%` is R's `@`, and `t()` is its `.T`. Here each bias is the top row of its matrix, and `cbind(1, ...)` adds the column of ones that it multiplies. R reaches the same loss as our loop.
#
# ```r
# temperature <- c(24.1, 23.2, 23.4, 23.2, 23.0, 23.8, 24.0, 25.4, 26.2, 27.1, 28.0, 28.6, 29.8,
#                  30.5, 30.5, 31.4, 30.4, 30.2, 29.6, 29.0, 27.8, 26.9, 26.1, 24.7, 24.3)
# X <- cbind(1, scale(0:24))
# y <- scale(temperature)
#
# set.seed(1)
# alpha <- matrix(runif(8, -0.7, 0.7), nrow = 2)
# beta <- runif(5, -0.7, 0.7)
#
# for (iteration in 1:1000) {
#   H <- plogis(X %*% alpha)
#   delta <- 2 * (cbind(1, H) %*% beta - y)
#   D <- delta %*% t(beta[-1]) * H * (1 - H)
#   alpha <- alpha - 0.01 * t(X) %*% D
#   beta <- beta - 0.01 * t(cbind(1, H)) %*% delta
# }
# round(sum((y - cbind(1, plogis(X %*% alpha)) %*% beta)^2), 2)
# #> [1] 0.34
# ```
