# %% [markdown] tags=["slide-opening"]
# # 08 · Backpropagation from scratch
#
# **Time:** the core takes one 100-minute practical, or about two to three hours alone. The optional sections add about 30 minutes. **Before this:** lessons 06 and 07.
#
# In lesson 07 you made one update, for one row of data. Real training makes thousands of updates, for many rows. In this lesson **you** write the three functions that do it. Then your own code learns a curve, and predicts the strength of concrete.
#
# After this lesson you can:
#
# - write the forward pass, backpropagation and a training loop in NumPy;
# - test a gradient, and use the test to find a bug;
# - explain why a network starts from random weights;
# - compare your network fairly with linear regression.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from helpers import RRandom, fit_linear, load_concrete, load_iris, set_up, split_train_test
from helpers.data.day import load_day
from helpers.exercises import check, hint, yours_or_ours
from helpers.explorers import explore_learning
from helpers.plots.day import plot_day
from helpers.plots.shapes import plot_product
from helpers.plots.style import LINE, NETWORK

set_up(edition=3)

# %% tags=["facts"]
from helpers import fit_network
from helpers.explorers import explorer_of
from helpers.numerics.one_step import WORKED_NETWORK, one_step
from lessons.facts import stated

Run = explorer_of(8).Run

# %% [markdown]
# ## 1. From one row to many
#
# <slide>Lesson 07 gave us two rules. A unit's δ says how fast the loss $E$ changes with that unit's sum.
#
# > **Rule 1.** A weight's partial derivative is the δ at the end of its edge, times the value at the start.
# >
# > **Rule 2.** To send δ back to a hidden unit, multiply by the weight between them, and by the derivative of that unit's sigmoid.
# </slide>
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

# %% [markdown]
# <slide>The loss now adds up a squared error for each row $r$:
#
# $$E = \sum_{r=1}^{n} (y_r - \hat{y}_r)^2$$
#
# The derivative of a sum is the sum of the derivatives. So we need no new mathematics: **do lesson 07 for each row, and add up the results.** Matrices do all the rows at once, in the same four steps.</slide>
#
# ### Step 1: the output's δ, for each row

# %%
delta = 2 * (predicted - y)
delta

# %% [markdown]
# The first is our −1.2303. The rows disagree: rows 1 and 3 want a higher prediction, and row 2 wants a lower one.
#
# ### Step 2: the output's weights
#
# <slide>For $\beta_1$, rule 1 multiplies each row's δ by its hidden value $h_1$. Then we add the products.
#
# "Multiply in pairs, and add up" is just what `@` does. But `@` works along the *rows* of the matrix on its left, and $h_1$ is a *column* of `H`. So we turn `H` on its side. This is its **transpose**, `H.T`.</slide>

# %%
of_beta0 = delta.sum()  # A bias's edge starts from 1 in every row.
of_beta = H.T @ delta
print(delta * H[:, 0], f"add up to {of_beta[0]:.4f}")

# %% [markdown]
# Each row pulls the weight its own way, and the total decides.
#
# ### Step 3: the hidden units' δs
#
# <slide>Rule 2 says $\delta_j = \delta\,\beta_j\,h_j(1 - h_j)$. We need this for every row and every unit, so the answer is a matrix shaped like `H`. We call it `D`.</slide> `np.outer` multiplies each row's δ by each unit's β.

# %%
D = np.outer(delta, beta) * H * (1 - H)
D

# %% [markdown]
# The top row holds the $\delta_1$ and $\delta_2$ of lesson 07. We used `*` and not `@`, because each row keeps its own δs.
#
# ### Step 4: the hidden units' weights
#
# This is step 2 again, one layer earlier. The values at the start of the edges are now `X`, and the δs at the end are `D`.

# %% tags=["slide-figure"] alt="X.T, of shape (2, 3), times D, of shape (3, 2), gives of_alpha, of shape (2, 2). The first row of X.T, the first column of D and the result's first entry, −1.101, are yellow."
of_alpha0 = D.sum(axis=0)  # Add down each column, over the rows of data.
of_alpha = X.T @ D

fig, ax = plt.subplots(figsize=(7, 2.6))
plot_product(ax, X.T, D, names=["X.T", "D", "of_alpha"])
plt.show()

# %% [markdown]
# <slide>The yellow row of `X.T` and the yellow column of `D` make the yellow entry, which belongs to $\alpha_{11}$.</slide> The shapes (2, 3) and (3, 2) give (2, 2), because `@` added over the three rows of data. **Partial derivatives always have the shape of their weights.** If yours do not, look for a missing `.T`.
#
# ## 2. Your network
#
# Testing and updating are easier with all the weights in one flat array, `w`: unit by unit, each with its bias first. These two functions only move numbers about, so you need not study them. There are $p$ inputs and $q$ hidden units.


# %%
def pack(alpha0, alpha, beta0, beta):
    by_unit = np.vstack([alpha0, alpha]).T
    return np.array([*by_unit.ravel(), beta0, *beta])


def unpack(w, p):
    q = (len(w) - 1) // (p + 2)  # There are q(p + 1) + q + 1 weights.
    hidden = w[: q * (p + 1)].reshape(q, p + 1).T
    return hidden[0], hidden[1:], w[-q - 1], w[-q:]


# %% [markdown]
# ### Exercise @forward-rows: the forward pass
#
# Return two things, with a comma between them: the hidden values `H`, and the predictions. The backward pass needs both.


# %% exercise="forward-rows"
def forward(w, X):
    alpha0, alpha, beta0, beta = unpack(w, X.shape[1])
    # BEGIN SOLUTION
    H = sigmoid(alpha0 + X @ alpha)
    return H, beta0 + H @ beta
    # END SOLUTION


# %%
check("forward-rows", forward)

# %% [markdown]
# ### Exercise @backward-rows: backpropagation
#
# Return the **gradient**: all the partial derivatives, in one array. Call your `forward`. Then take the four steps, and give `pack` the partial derivatives for `alpha0`, `alpha`, `beta0` and `beta`, in that order. The `H`, `delta` and `D` of section 1 belong to other weights, so calculate your own inside the function.


# %% exercise="backward-rows"
def gradient(w, X, y):
    alpha0, alpha, beta0, beta = unpack(w, X.shape[1])
    # BEGIN SOLUTION
    H, predicted = forward(w, X)
    delta = 2 * (predicted - y)
    D = np.outer(delta, beta) * H * (1 - H)
    return pack(D.sum(axis=0), X.T @ D, delta.sum(), H.T @ delta)
    # END SOLUTION


# %%
check("backward-rows", gradient)

# %% [markdown]
# From here on, the lesson runs on your functions. Until they are right, it uses ours, and says so.

# %%
forward_in_use = yours_or_ours("forward-rows", forward)
gradient_in_use = yours_or_ours("backward-rows", gradient)

# %% [markdown]
# ## 3. Never trust an untested gradient
#
# Outside this course there is no `check`. <slide>A wrong gradient rarely gives an error message, and it may still lower the loss. So we test it with nudges, as in lesson 07. This time we nudge each weight both up and down, by $\varepsilon$ (epsilon). That is more accurate, because the curve's bend affects both sides equally, and cancels.
#
# $$\frac{\partial E}{\partial w} \approx \frac{E(w + \varepsilon) - E(w - \varepsilon)}{2\varepsilon}$$
#
# This estimate is a **finite difference**, and comparing it with backpropagation is a **gradient check**.</slide>


# %%
def loss(w, X, y):
    H, predicted = forward_in_use(w, X)
    return np.sum((y - predicted) ** 2)


def by_nudging(w, X, y, loss=loss, epsilon=1e-5):
    rises = np.zeros(len(w))
    for i in range(len(w)):
        nudge = np.zeros(len(w))
        nudge[i] = epsilon  # Only one weight moves.
        rises[i] = loss(w + nudge, X, y) - loss(w - nudge, X, y)
    return rises / (2 * epsilon)


# %%
w = pack(alpha0, alpha, beta0, beta)
names = ["α01", "α11", "α21", "α02", "α12", "α22", "β0", "β1", "β2"]
both = {"gradient": gradient_in_use(w, X, y), "nudge": by_nudging(w, X, y)}
pd.DataFrame(both, names).round(6)

# %% [markdown]
# They agree to all six decimals.
#
# ### Exercise @two-bugs: find two bugs
#
# This version loops over the rows. It runs without complaint, but it has **two** bugs. Run the cell, and see which partial derivatives are wrong. That tells you which lines to suspect. Correct both, and run the cell again before the check.


# %% exercise="two-bugs"
def row_by_row(w, X, y):
    alpha0, alpha, beta0, beta = unpack(w, X.shape[1])
    of_alpha0, of_alpha, of_beta0, of_beta = 0, 0, 0, 0
    for x, response in zip(X, y, strict=True):  # One row at a time.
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


both = {"row_by_row": row_by_row(w, X, y), "nudge": by_nudging(w, X, y)}
pd.DataFrame(both, names).round(4)

# %%
check("two-bugs", row_by_row)

# %% tags=["facts"]
assert np.allclose(D[0], one_step(WORKED_NETWORK).hidden_delta)
assert np.allclose(gradient(w, X, y), by_nudging(w, X, y), rtol=0, atol=1e-8)
assert np.allclose(gradient(w, X, y), pack(of_alpha0, of_alpha, of_beta0, of_beta))
assert list(np.sign(delta)) == [-1, 1, -1]
one_sided = [(loss(w + n, X, y) - loss(w, X, y)) / 1e-5 for n in 1e-5 * np.eye(9)]
assert np.abs(one_sided - gradient(w, X, y)).max() > 1e-6

# %% [markdown]
# ## 4. Learning a curve
#
# <slide>Our made-up data give the temperature at each hour of one day. An input of 24, times a weight of 0.5, gives a sum of 12. The sigmoid is flat there, so almost no δ would get back through it. So we **standardise** each column: subtract its mean, and divide by its standard deviation.</slide>

# %%
day = load_day()
hour, temperature = day["hour"], day["temperature"]
scaled = (day - day.mean()) / day.std()
inputs = scaled[["hour"]].to_numpy()  # A matrix with one column.
responses = scaled["temperature"].to_numpy()


def in_degrees(w):
    H, predicted = forward_in_use(w, inputs)
    return temperature.mean() + temperature.std() * predicted


# %% [markdown]
# ### Exercise @training-loop: the training loop
#
# Repeat lesson 07's update `iterations` times, with your `gradient`. Each update is an **iteration**. Here it is also an **epoch**: one pass over all the rows. Write each update as `w = w - ...`, which makes a new array. Add it to the list with `path.append(w)`, and return the list at the end.


# %% exercise="training-loop"
def train(w, X, y, learning_rate, iterations):
    path = [w]
    # BEGIN SOLUTION
    for _ in range(iterations):
        w = w - learning_rate * gradient(w, X, y)
        path.append(w)
    return path
    # END SOLUTION


# %%
check("training-loop", train)

# %% [markdown]
# We use four hidden units, so there are 13 weights. They start as random numbers between −0.7 and 0.7, as in R. `RRandom(1)` makes R's random numbers from the seed 1. We take 1,000 steps with a learning rate of 0.01, which we found by trial.
#
# Before you run the next cell: the temperature rises, and then falls. Which will the network learn first?

# %% tags=["slide-figure"] alt="The day's temperatures, and the network's curve after 0, 30, 200 and 1,000 iterations. E falls from 28.19 to 0.34."
train_in_use = yours_or_ours("training-loop", train)
start = RRandom(1).uniform(13, -0.7, 0.7)
path = train_in_use(start, inputs, responses, 0.01, 1000)
losses = [loss(w, inputs, responses) for w in path]

fig, axes = plt.subplots(1, 4, sharey=True, figsize=(9, 3))
for ax, t in zip(axes, [0, 30, 200, 1000], strict=True):
    plot_day(ax).plot(hour, in_degrees(path[t]), color=NETWORK)
    ax.set(title=f"iteration {t}\nE = {losses[t]:.2f}")
    ax.label_outer()
plt.show()

# %% [markdown]
# <slide>The curve starts almost flat, tilts, bends to follow the morning's rise, and learns the evening's fall last.</slide> It ends about a quarter of a degree from the points, on average.
#
# A linear regression has only half this loss, if you give it the sine and cosine of the hour as inputs. But you must think of those inputs yourself. The network found the shape by following the gradient.


# %% tags=["facts"]
def miss(predictions):
    return np.abs(temperature - predictions).mean()


assert (np.diff(losses) < 0).all() and 0.2 < miss(in_degrees(path[-1])) < 0.3
assert (np.diff(in_degrees(path[30])) > 0).all() and np.ptp(in_degrees(path[0])) < 1
waves = day.assign(s=np.sin(hour * np.pi / 12), c=np.cos(hour * np.pi / 12))
by_waves = fit_linear("temperature ~ s + c", waves).predict(waves)
assert 0.4 < np.sum((temperature - by_waves) ** 2) / temperature.var() / losses[-1] < 0.55
library = fit_network(
    "temperature ~ hour", day, size=4, seed=1, optimizer="gd", learning_rate=0.01, maxit=1000
)
assert np.allclose(library.weights, path[-1])

# %% [markdown]
# ### Explore: watch it learn
#
# This network has had 200 iterations. Press **Play** to go on, or **Restart** to go back to the beginning. The panels show each hidden unit, the prediction, and the loss on a log scale.

# %%
explore_learning()

# %% [markdown]
# **Predict, then try.** Press **Reset** before each task.
#
# 1. What is the smallest number of sigmoid units that can learn this day? What does each of them do?
# 2. Will five times the learning rate learn five times as fast? Try 0.002, then 0.01, then 0.05. After each change, press **Restart** and **Play**.
#
# <details><summary>What you should find</summary>
#
# 1. Two. A sigmoid only rises or only falls, so one unit stays near $E = 9$. With two, one makes the morning's rise and the other the evening's fall.
# 2. From 0.002 to 0.01, yes. At 0.05 each step jumps over the lowest point and lands higher. The loss explodes, which is called **divergence**.
#
# </details>


# %% tags=["facts"]
def played(size=4, rate=0.01):
    run = Run(size, "sigmoid", 1)
    while run.advance(rate):
        pass
    return run


assert 8.5 < played(size=1).losses[-1] < 9.5 and played(size=2).losses[-1] < 0.4
slow_rate = 0.01 / 5
stated("0.002", slow_rate)
assert np.isclose(played(rate=slow_rate).losses[2000], losses[400], rtol=0.05)
assert played(rate=0.05).diverged

# %% [markdown]
# ## 5. Why the starting weights are random
#
# <slide>Why not start every weight at 0.5? Will the network still learn the day?</slide>

# %% tags=["slide-figure"] alt="The day's temperatures rise until the afternoon, and then fall. The network's curve rises, and then stays flat."
same = train_in_use(np.full(13, 0.5), inputs, responses, 0.01, 1000)[-1]
_, same_alpha, _, same_beta = unpack(same, 1)
print("alpha:", same_alpha.round(3), " beta:", same_beta.round(3))

fig, ax = plt.subplots(figsize=(7, 3))
plot_day(ax).plot(hour, in_degrees(same), color=NETWORK)
plt.show()

# %% [markdown]
# <slide>It learns the rise and never the fall, like a network with one hidden unit. The weights have changed, but the four units are still copies of each other. This is called **symmetry**, and random starting weights break it.</slide>

# %% tags=["facts"]
assert (np.diff(in_degrees(same)) > 0).all() and np.ptp(same[-4:]) < 1e-8
assert np.ptp(same[:8].reshape(4, 2), axis=0).max() < 1e-8

# %% [markdown]
# ### In your own words
#
# Use the two rules to explain why the four units stay equal. Would more units help, or a smaller learning rate?

# %% [markdown] slot="written"
# *Write your answer here.*

# %% [markdown]
# <details><summary>A model answer</summary>
#
# Equal weights give equal values of $h$. Rule 2 then gives equal δs, and rule 1 gives equal partial derivatives. So the units take equal steps, whatever the learning rate. More units would only be more copies.
#
# </details>
#
# ## 6. Your network meets real data
#
# <slide>How strong will a concrete be? I-Cheng Yeh collected 1,030 strength tests, in megapascals (MPa). The eight inputs are the amounts of seven ingredients, and the age in days.</slide>
#
# <slide>A model must predict concrete that it has never met. So it learns from the **training rows**, and we keep back the **test rows** to judge it.</slide> Many mixtures were tested at several ages. With `groups`, all the rows of a mixture stay on the same side.

# %%
concrete = load_concrete().rename(columns={"compressive_strength": "strength"})
ingredients = list(concrete.columns[:7])
training, test = split_train_test(concrete, seed=918, groups=ingredients)
print(len(training), "training rows,", len(test), "test rows")

# %% [markdown]
# This function repeats section 4. It standardises with the *training* rows' means and standard deviations, so that the test rows teach it nothing. It trains six hidden units, and turns their predictions back into the response's units.


# %%
def by_network(training, test, response, learning_rate):
    mean, sd = training.mean(), training.std()
    known, new = (training - mean) / sd, (test - mean) / sd
    X_train = known.drop(columns=response).to_numpy()
    X_test = new.drop(columns=response).to_numpy()
    y_train = known[response].to_numpy()

    start = RRandom(1).uniform(6 * (X_train.shape[1] + 2) + 1, -0.7, 0.7)
    w = train_in_use(start, X_train, y_train, learning_rate, 2000)[-1]
    return mean[response] + sd[response] * forward_in_use(w, X_test)[1]


# %% [markdown]
# The gradient now adds up 845 rows, so we need a smaller learning rate. The rival is linear regression, where the dot means "all the other columns". We score each by its **mean squared error** (MSE) on the test rows. Which will win?

# %% tags=["slide-figure"] alt="Predicted against actual strength, for the test rows. Left: linear regression, a wide cloud round the diagonal. Right: the network, a much narrower one."
actual = test["strength"]
from_line = fit_linear("strength ~ .", training).predict(test)
from_network = by_network(training, test, "strength", 0.0002)

fig, (left, right) = plt.subplots(1, 2, sharey=True, figsize=(8, 3.8))
left.scatter(actual, from_line, s=12, color=LINE)
right.scatter(actual, from_network, s=12, color=NETWORK)
line_mse = np.mean((actual - from_line) ** 2)
network_mse = np.mean((actual - from_network) ** 2)
left.set(title=f"linear regression: MSE {line_mse:.0f}")
right.set(title=f"network: MSE {network_mse:.0f}")
for ax in (left, right):
    ax.axline((0, 0), slope=1, color="grey", linewidth=1)
    ax.set(xlabel="actual strength (MPa)")
left.set(ylabel="predicted strength (MPa)")
plt.show()

# %% [markdown]
# <slide>The network's points lie much nearer the diagonal, where a prediction is exactly right. Its MSE is less than half the regression's.</slide> Concrete hardens quickly at first, and slowly later. A line can't follow that, and your three functions can.
#
# ### Was it luck?
#
# One split can mislead, so we try ten. We do the same for the petal widths of 150 iris flowers. (`get_dummies` turns their species into columns of 0 and 1.)


# %%
def ten_splits(data, response, learning_rate, groups=None):
    errors = []
    for seed in range(1, 11):
        training, test = split_train_test(data, seed=seed, groups=groups)
        line = fit_linear(f"{response} ~ .", training).predict(test)
        network = by_network(training, test, response, learning_rate)
        actual = test[response]
        errors.append([np.mean((actual - p) ** 2) for p in (line, network)])
    return np.array(errors)


iris = pd.get_dummies(load_iris(), drop_first=True, dtype=float)
on_concrete = ten_splits(concrete, "strength", 0.0002, ingredients)
on_iris = ten_splits(iris, "Petal.Width", 0.001)

# %% tags=["slide-figure"] alt="The test MSE of linear regression and of the network, joined by a line for each of ten splits. For concrete, every line falls steeply. For iris, the lines are almost level."
fig, (left, right) = plt.subplots(1, 2, figsize=(8, 3.4))
for ax, errors in [(left, on_concrete), (right, on_iris)]:
    ax.plot(["linear regression", "network"], errors.T, color="grey")
    ax.plot([0] * 10, errors[:, 0], "o", color=LINE)
    ax.plot([1] * 10, errors[:, 1], "o", color=NETWORK)
    ax.set(xlim=(-0.4, 1.4), ylim=(0, 1.1 * errors.max()))
left.set(title="concrete", ylabel="test MSE (MPa²)")
right.set(title="iris", ylabel="test MSE (cm²)")
plt.show()

# %% [markdown]
# <slide>Each grey line is one random split. On concrete, the network wins all ten by far. On iris it is nearly a tie: the gaps are small, and each model wins some splits.</slide>
#
# <slide>
# > **Key idea.** A network gains where there is a bend to find. Always set it beside a regression.
# </slide>
#
# A statistician who thinks of `log(age)` closes most of the gap on concrete. Lesson 13 holds that harder contest.

# %% tags=["facts"]
assert (len(concrete), len(training), len(iris)) == (1030, 845, 150)
assert network_mse < line_mse / 2 and (on_concrete[:, 1] < on_concrete[:, 0] / 2).all()
ratios = on_iris[:, 1] / on_iris[:, 0]
assert ratios.min() < 1 < ratios.max() and abs(ratios.mean() - 1) < 0.1
logged = fit_linear("strength ~ .", training.assign(age=np.log(training["age"])))
logged_mse = np.mean((actual - logged.predict(test.assign(age=np.log(test["age"])))) ** 2)
assert 0.7 < (line_mse - logged_mse) / (line_mse - network_mse) < 1
assert np.allclose(
    gradient(start, np.vstack([inputs] * 2), np.tile(responses, 2)),
    2 * gradient(start, inputs, responses),
)

# %% [markdown]
# ## 7. Settings that you meet in theses (optional)
#
# Many theses use **min-max scaling** in place of standardising: subtract the column's minimum, and divide by its range. Values then run from 0 to 1, which a sigmoid output needs. Many also use a learning rate of 0.5. We try both.

# %%
ranged = ((day - day.min()) / (day.max() - day.min())).to_numpy()
for w in train_in_use(start, ranged[:, :1], ranged[:, 1], 0.5, 1):
    print(f"E = {loss(w, ranged[:, :1], ranged[:, 1]):.0f}")

# %% [markdown]
# One step makes $E$ explode. To see why, move only $\beta_0$, and suppose that all 25 predictions are 0.1 too high. Each row's δ is 0.2, so the derivative is 5, and the step is 2.5. Now they are all 2.4 too *low*: 24 times as far out.
#
# A thesis's program usually halves the squared error, and takes one row at a time, or the rows' mean. Its gradient is about $2n$ times smaller than ours, so one step at its 0.5 is like one at our 0.01 here. **A learning rate means nothing without its loss.**

# %% tags=["facts"]
too_high = forward(start, inputs)[1] - 0.1
step = 0.5 * unpack(gradient(start, inputs, too_high), 1)[2]
stated("2.5 2.4 0.01", step, step - 0.1, 0.5 / (2 * len(day)))
assert np.isclose(unpack(gradient(start, inputs, too_high), 1)[2], 5)
assert loss(w, ranged[:, :1], ranged[:, 1]) > 1e4

# %% [markdown]
# ## 8. More layers (optional)
#
# The number of layers is a network's **depth**. <slide>With a second hidden layer, a unit feeds *several* units. A nudge to its value travels along all those paths, and their effects on $E$ add up. So rule 2 gains a sum: **multiply along each path, and add the paths.**</slide>
#
# <slide>Suppose that a unit has $h = 0.5$, and feeds two units whose δs are 2 and −1. The weights on the way are 0.3 and 0.4. Its own δ is
#
# $$\big(2 \times 0.3 + (-1) \times 0.4\big) \times 0.5 \times (1 - 0.5) = 0.05$$
# </slide>
#
# We multiply in pairs and add up, so this is a job for `@`. <slide>Take any layer. Let `V` be the values that enter it, `W` its weights, and `D` its δs.
#
# | | In NumPy | What is added up |
# |---|---|---|
# | Forward: its sums | `bias + V @ W` | the values that enter a unit |
# | Rule 1: its partial derivatives | `V.T @ D` | the rows of data |
# | Rule 2: the δs of the layer before | `(D @ W.T) * V * (1 - V)` | the paths that leave a unit |
# </slide>
#
# The same weights carry values forwards as `W`, and δs backwards as `W.T`.
#
# ### Exercise @second-layer: a second hidden layer (optional)
#
# Write the backward pass for two sigmoid layers. The forward pass has been done:
#
# `H1 = sigmoid(alpha0 + X @ alpha)`, then `H2 = sigmoid(gamma0 + H1 @ gamma)`, then `predicted = beta0 + H2 @ beta`.
#
# `gamma` holds the weights between the two hidden layers, and `delta` the output's δ for each row. Return the partial derivatives of `alpha`, and then those of `gamma`. Leave out the biases.


# %% exercise="second-layer"
def two_layer_gradients(X, H1, H2, gamma, beta, delta):
    # BEGIN SOLUTION
    D2 = np.outer(delta, beta) * H2 * (1 - H2)
    D1 = (D2 @ gamma.T) * H1 * (1 - H1)
    return X.T @ D1, H1.T @ D2
    # END SOLUTION


# %%
check("second-layer", two_layer_gradients)

# %% tags=["facts"]
stated("0.05", (2 * 0.3 - 0.4) * 0.25)
gamma = np.array([[0.3, -0.5], [0.4, 0.9]])


def deep_loss(w, X, y):
    return np.sum((y - sigmoid(sigmoid(alpha0 + X @ w.reshape(2, 2)) @ gamma) @ beta) ** 2)


H2 = sigmoid(H @ gamma)
found = two_layer_gradients(X, H, H2, gamma, beta, 2 * (H2 @ beta - y))[0]
assert np.allclose(np.ravel(found), by_nudging(alpha.ravel(), X, y, deep_loss), atol=1e-8)

# %% [markdown] tags=["slide-quiz"]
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
# **No.** The partial derivatives of β use that δ too, and they are right.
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

# %% [markdown]
# ## Recap
#
# <slide>
# - The gradient adds up the rows: `H.T @ delta` and `X.T @ D`.
# - Test every new gradient against finite differences.
# - Training is a loop: forward, backward, update. Standardise first, and start from small random weights.
# - Compare a network with linear regression on test rows, over several splits.
# </slide>
#
# ## Terms
#
# | English | Indonesian | Meaning |
# |---|---|---|
# | gradient check | pemeriksaan gradien | comparing backpropagation with finite differences |
# | training | pelatihan | repeating forward, backward and update |
# | epoch | epoch | one pass over all the training rows |
# | starting weights | bobot awal | the weights before training |
# | symmetry | simetri | hidden units that are copies of each other |
# | min-max scaling | normalisasi min-max | rescaling a column to run from 0 to 1 |
# | depth | kedalaman | the number of layers |
#
# ## In R
#
# `%*%` is R's `@`, and `t()` is its `.T`. Here each bias is the top row of its matrix, and `cbind(1, ...)` adds the column of ones that it multiplies. R reaches the same loss as our loop.
#
# ```r
# temperature <- c(24.1, 23.2, 23.4, 23.2, 23.0, 23.8, 24.0, 25.4, 26.2,
#                  27.1, 28.0, 28.6, 29.8, 30.5, 30.5, 31.4, 30.4, 30.2,
#                  29.6, 29.0, 27.8, 26.9, 26.1, 24.7, 24.3)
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
#
# ## Read next
#
# - Michael Nielsen, [*Neural Networks and Deep Learning*, chapter 2](http://neuralnetworksanddeeplearning.com/chap2.html): the same rules, with proofs.
