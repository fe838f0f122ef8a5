# %% [markdown] tags=["slide-opening"]
# # 07 · Backpropagation by hand
#
# **Time:** the core takes one 100-minute practical, or about two to three hours alone. The optional sections add about 45 minutes. **Before this:** lessons 01 and 06. **Bring:** a pencil, paper and a calculator.
#
# In lesson 06 a small network made a prediction. The prediction was wrong, and the network has nine weights. Which of them should change, in which direction, and by how much? **Backpropagation** answers this for all the weights together. It needs only multiplication and addition, and you will do every step yourself.
#
# After this lesson you can:
#
# - follow a small change through a network with the chain rule;
# - find the gradient with two short rules, and test it;
# - update the weights, and show that the prediction has improved.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from helpers import own_network, set_up, student_seed
from helpers.exercises import check, check_own_numbers, hint, yours_or_ours
from helpers.explorers import explore_backpropagation
from helpers.plots.tiny_network import plot_backward_pass, plot_tiny_network

set_up(edition=3)

# %% tags=["facts"]
from helpers.exercises.catalogue import catalogue_of
from helpers.numerics.one_step import WORKED_NETWORK, one_step, with_weights
from lessons.facts import stated

NETWORK, STEP = catalogue_of(7).NETWORK, catalogue_of(7).STEP

# %% [markdown]
# ## 1. A network that is wrong
#
# Here is the network from lesson 06. We have one row of data: the inputs are 1 and 2, and the response is 1.
#
# We keep the weights in a pandas **Series**, which is an array whose values have names. `alpha21` is $\alpha_{21}$, the weight from input 2 to hidden unit 1. A 0 in a name marks a bias.

# %%
x1, x2, y = 1, 2, 1

names = ["alpha01", "alpha11", "alpha21", "alpha02", "alpha12", "alpha22"]
names += ["beta0", "beta1", "beta2"]
weights = pd.Series([0.1, 0.5, 0.2, -0.2, -0.4, 0.3, 0.1, 0.8, -0.6], names)

# %% tags=["slide-figure"] alt="The 2-2-1 network, with the inputs 1 and 2. Into hidden unit 1 go α01 = 0.1, α11 = 0.5 and α21 = 0.2. Into hidden unit 2 go α02 = −0.2, α12 = −0.4 and α22 = 0.3. Into the output go β0 = 0.1, β1 = 0.8 and β2 = −0.6."
fig, ax = plt.subplots(figsize=(7, 4.2))
plot_tiny_network(ax, weights, {"I1": f"x₁ = {x1}", "I2": f"x₂ = {x2}"})
plt.show()

# %% [markdown]
# <slide>Each line in the diagram, called an **edge**, carries one weight. A bias is a weight whose edge starts from the constant 1.</slide>
#
# <slide>The forward pass goes from left to right. Each hidden unit makes a sum $z$, and the sigmoid turns it into a value $h$. The output makes one more sum.
#
# $$\begin{aligned}
# z_1 &= 0.1 + 0.5 \times 1 + 0.2 \times 2 = 1 \\
# z_2 &= -0.2 - 0.4 \times 1 + 0.3 \times 2 = 0 \\
# h_1 &= \text{sigmoid}(1) = 0.7311 \\
# h_2 &= \text{sigmoid}(0) = 0.5 \\
# \hat{y} &= 0.1 + 0.8 \times 0.7311 - 0.6 \times 0.5 = 0.3848
# \end{aligned}$$
# </slide>
#
# <slide>We score the prediction as in lesson 01, by the sum of squared errors $E$. A score that we want to make small is called a **loss**. With one row, the sum has one term:
#
# $$E = (y - \hat{y})^2 = (1 - 0.3848)^2 = 0.3784$$
# </slide>
#
# We show four decimals but calculate with all of them, so your last digit may differ from ours. Here is the same work as a function. `w.beta1` takes one value from a Series by its name.


# %%
def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def forward(w):
    z1 = w.alpha01 + w.alpha11 * x1 + w.alpha21 * x2
    z2 = w.alpha02 + w.alpha12 * x1 + w.alpha22 * x2
    h1, h2 = sigmoid(z1), sigmoid(z2)
    predicted = w.beta0 + w.beta1 * h1 + w.beta2 * h2
    values = [z1, h1, z2, h2, predicted, (y - predicted) ** 2]
    return pd.Series(values, ["z1", "h1", "z2", "h2", "predicted", "loss"])


# %%
before = forward(weights)
h1, h2, predicted = before.h1, before.h2, before.predicted
print(f"prediction {predicted:.4f}, E = {before.loss:.4f}")

# %% [markdown]
# The network says 0.3848, and the answer is 1. We can't change the data. We can only change the weights.
#
# ## 2. Ask one weight
#
# <slide>The simplest way to learn what a weight does is to move it a little, and look. We call such a tiny change a **nudge**.</slide>
#
# Before you run the next cell: if $\alpha_{21}$ rises from 0.2 to 0.201, will $E$ rise or fall? Follow its edge in the diagram.


# %%
def nudged(name, amount):
    w = weights.copy()  # A copy, so that the real weights stay as they are.
    w[name] += amount
    return w


after = forward(nudged("alpha21", 0.001))
print(f"E changes by {after.loss - before.loss:.6f}")

# %% [markdown]
# It falls. <slide>The weight $\alpha_{21}$ rose by 0.001, and $E$ changed by −0.000387. That is −0.387 times as much.
#
# This rate is a derivative. $E$ depends on nine weights, and we moved one while the other eight stayed still. A derivative of this kind is a **partial derivative**, and it is written with a curly $\partial$ in place of $d$:
#
# $$\frac{\partial E}{\partial \alpha_{21}} \approx \frac{-0.000387}{0.001} = -0.387$$
# </slide>
#
# We call it "the weight's derivative" for short. The list of all nine is the **gradient**. Each derivative tells us two things.
#
# - **Its sign gives the direction.** Negative: raise the weight to lower $E$. Positive: lower the weight.
# - **Its size gives the strength.** A weight with a derivative near 0 hardly affects $E$ at the moment.
#
# We could nudge each weight in turn, but each nudge costs a whole forward pass. A network with a million weights would need a million passes to take one step. To do better, we look at what happens *inside* the network.
#
# ## 3. Follow the nudge: the chain rule
#
# The weight $\alpha_{21}$ does not touch $E$ directly. It changes $z_1$, which changes $h_1$, which changes $\hat{y}$, which changes $E$.

# %% tags=["slide-figure"] alt="The network with one path in yellow: from input 2, along α21 to hidden unit 1, and along β1 to the output."
fig, ax = plt.subplots(figsize=(7, 4.2))
notes = {"I2": f"x₂ = {x2}", "H1": "z₁ → h₁", "O1": "ŷ → E"}
plot_tiny_network(ax, weights, notes, path=["I2", "H1", "O1"])
plt.show()

# %% [markdown]
# <slide>The nudge travels along the path with the yellow circles, and nowhere else. Let us measure it at each stop.</slide> The last column divides each change by the one above it. (In the code, `*stops` puts the list's items in one by one.)

# %% tags=["slide-figure"]
stops = ["z1", "h1", "predicted", "loss"]
moved = (after - before)[stops]  # A list of names picks several values.
changes = np.append(0.001, moved)

trail = pd.DataFrame({"change": changes}, index=["alpha21", *stops])
trail["ratio"] = ["", *np.round(changes[1:] / changes[:-1], 2)]
trail.round(6)

# %% [markdown]
# <slide>The stops form a chain, and each link of the chain multiplies the nudge by some number: about 2, 0.2, 0.8 and −1.23.</slide> The 2 and the 0.8 come from the diagram. (The 0.2 looks like our weight only by chance.) Each number is the derivative of one line of the forward pass.
#
# <slide>**Link 1, from $\alpha_{21}$ to $z_1$.** In the sum $z_1$, this weight is multiplied by $x_2 = 2$. So $z_1$ moves twice as far as the weight.
#
# $$\frac{\partial z_1}{\partial \alpha_{21}} = x_2 = 2$$
# </slide>
#
# <slide>**Link 2, from $z_1$ to $h_1$.** This is the steepness of the sigmoid at $z_1$. The sigmoid's derivative has a handy form, $h(1 - h)$, which lesson 05 works out. It needs only the $h$ that we already have.
#
# $$\frac{\partial h_1}{\partial z_1} = h_1 (1 - h_1) = 0.7311 \times 0.2689 = 0.1966$$
# </slide>

# %% tags=["slide-figure"] alt="Left: the S-shaped sigmoid. Right: its derivative, a hill. On each, a dot marks z = 1."
z_values = np.linspace(-6, 6, 200)
h_values = sigmoid(z_values)

fig, (left, right) = plt.subplots(1, 2, figsize=(8, 3))
left.plot(z_values, h_values)
left.plot(before.z1, h1, "o")
left.set(xlabel="sum z", ylabel="value h")
right.plot(z_values, h_values * (1 - h_values))
right.plot(before.z1, h1 * (1 - h1), "o")
right.set(xlabel="sum z", ylabel="derivative h(1 − h)")
plt.show()

# %% [markdown]
# <slide>The right curve is the steepness of the left one, and the dot is hidden unit 1. The sigmoid is steepest at $z = 0$, where its derivative is 0.25.</slide> Far from 0 it is almost flat, and a nudge hardly gets through.
#
# <slide>**Link 3, from $h_1$ to $\hat{y}$.** In the output's sum, $h_1$ is multiplied by $\beta_1$.
#
# $$\frac{\partial \hat{y}}{\partial h_1} = \beta_1 = 0.8$$
# </slide>
#
# <slide>**Link 4, from $\hat{y}$ to $E$.** The derivative of a square is twice the inside, times the derivative of the inside. The inside, $y - \hat{y}$, falls by 1 when $\hat{y}$ rises by 1. That minus sign swaps $y$ and $\hat{y}$:
#
# $$\frac{\partial E}{\partial \hat{y}} = -2\,(y - \hat{y}) = 2\,(\hat{y} - y) = -1.2303$$
# </slide>
#
# <slide>Here is the whole chain:
#
# $$\alpha_{21} \;\xrightarrow{\;\times\, 2\;}\; z_1 \;\xrightarrow{\;\times\, 0.1966\;}\; h_1 \;\xrightarrow{\;\times\, 0.8\;}\; \hat{y} \;\xrightarrow{\;\times\, (-1.2303)\;}\; E$$
# </slide>

# %%
print(f"{x2 * h1 * (1 - h1) * weights.beta1 * 2 * (predicted - y):.4f}")

# %% [markdown]
# This is the derivative that we measured in section 2. But this time we nudged nothing.
#
# <slide>
# > **Key idea: the chain rule.** When a change passes through several links, multiply their derivatives.
# >
# > $$\frac{\partial E}{\partial \alpha_{21}} = \frac{\partial z_1}{\partial \alpha_{21}} \times \frac{\partial h_1}{\partial z_1} \times \frac{\partial \hat{y}}{\partial h_1} \times \frac{\partial E}{\partial \hat{y}}$$
# </slide>
#
# ### Exercise @wrong-link: find the wrong link
#
# The exercises on paper use a second network. Copy it onto paper as a diagram. Its row of data is $x_1 = 2$, $x_2 = -1$, $y = -0.5$. The forward pass is done for you.
#
# | Unit | Bias | First weight | Second weight | Sum | Value |
# |---|---|---|---|---|---|
# | hidden 1 | $\alpha_{01} = -0.3$ | $\alpha_{11} = 0.4$ | $\alpha_{21} = 0.5$ | $z_1 = 0$ | $h_1 = 0.5$ |
# | hidden 2 | $\alpha_{02} = 0.2$ | $\alpha_{12} = 0.6$ | $\alpha_{22} = -0.6$ | $z_2 = 2$ | $h_2 = 0.8808$ |
# | output | $\beta_0 = 0.2$ | $\beta_1 = 0.6$ | $\beta_2 = -0.5$ | | $\hat{y} = 0.0596$ |
#
# A classmate follows $\alpha_{12}$, from input 1 to hidden unit 2. Her links 1 to 4 are 2, 0.1050, 0.8808 and 1.1192. One is wrong. Give its number, its right value, and the weight's derivative. Use four decimals in all these exercises.

# %% exercise="wrong-link"
wrong_link = 3  # SOLUTION
mended_link = -0.5  # SOLUTION
whole_chain = 2 * 0.1050 * -0.5 * 1.1192  # SOLUTION

# %%
check("wrong-link", wrong_link, mended_link, whole_chain)

# %% tags=["facts"]
stated("0.7311 0.2689 0.1966 −1.2303", h1, 1 - h1, h1 * (1 - h1), 2 * (predicted - y))
stated("0.201 −0.387", nudged("alpha21", 0.001).alpha21, (after.loss - before.loss) / 0.001)
stated("0.25 0.8808 0.0596", sigmoid(0) * (1 - sigmoid(0)), STEP.h[1], STEP.predicted)
stated("-0.3 0.4 0.5 0.2 0.6 -0.6 0.2 0.6 -0.5", STEP.weights)
assert np.allclose([*NETWORK.x, NETWORK.y, *STEP.z], [2, -1, -0.5, 0, 2])
stated("0.1050 1.1192", STEP.h[1] * (1 - STEP.h[1]), STEP.delta)
assert after.z2 == before.z2

# %% [markdown]
# ## 4. The backward pass
#
# <slide>We need nine derivatives. Must we work through nine chains? Write out a few, and compare them.
#
# | Weight | Its own link | Through the sigmoid | To the output | To the loss |
# |---|---|---|---|---|
# | $\alpha_{01}$ | 1 | 0.1966 | 0.8 | −1.2303 |
# | $\alpha_{11}$ | $x_1 = 1$ | 0.1966 | 0.8 | −1.2303 |
# | $\alpha_{21}$ | $x_2 = 2$ | 0.1966 | 0.8 | −1.2303 |
# | $\beta_1$ | $h_1 = 0.7311$ | | | −1.2303 |
# </slide>
#
# <slide>The chains begin differently, but **they end in the same way**. All of them share the last link. The three weights of hidden unit 1 share the last three.
#
# So we start at the end, and work backwards. At each unit we write down the product so far, and use it again for every weight of that unit. This is the **backward pass**.</slide>
#
# <slide>The number that we write down at a unit is its **delta**, $\delta$. It answers one question: *if this unit's sum rose a little, how fast would $E$ change?*</slide>
#
# ### Step 1: the output's δ
#
# <slide>The output's sum is the prediction itself. So its δ is link 4:
#
# $$\delta = \frac{\partial E}{\partial \hat{y}} = 2\,(\hat{y} - y) = -1.2303$$
# </slide>

# %%
delta = 2 * (predicted - y)

# %% [markdown]
# It is negative because the prediction is too low: a larger sum would give a smaller $E$.
#
# ### Step 2: the output's weights
#
# <slide>Each weight of the output is one link away from its sum. That link is the value that the weight multiplies: 1 for the bias, then $h_1$ and $h_2$.
#
# $$\begin{aligned}
# \partial E / \partial \beta_0 &= \delta \times 1 &&= -1.2303 \\
# \partial E / \partial \beta_1 &= \delta \times h_1 = -1.2303 \times 0.7311 &&= -0.8994 \\
# \partial E / \partial \beta_2 &= \delta \times h_2 = -1.2303 \times 0.5 &&= -0.6152
# \end{aligned}$$
# </slide>
#
# Read `of_output` as "the partial derivatives of the output's weights".

# %%
of_output = delta * np.array([1, h1, h2])
of_output

# %% [markdown]
# $\beta_1$ has a stronger derivative than $\beta_2$, because a larger value flows through it.
#
# <slide>
# > **Rule 1.** A weight's partial derivative is **the δ at the end of its edge, times the value at the start**. An edge starts on the left of the diagram, and ends on the right.
# </slide>
#
# ### Exercise @output-delta: the output
#
# For the network of exercise @wrong-link, find δ. Then give the derivatives of $\beta_0$, $\beta_1$ and $\beta_2$ as a list, in that order.

# %% exercise="output-delta"
my_delta = 2 * (0.0596 - (-0.5))  # SOLUTION
output_gradients = [my_delta, my_delta * 0.5, my_delta * 0.8808]  # SOLUTION

# %%
check("output-delta", my_delta, output_gradients)

# %% [markdown]
# ### Step 3: the hidden units' δs
#
# <slide>Here is the difficulty that backpropagation solves. The data tell us what the output should be. They don't tell us what a *hidden* unit should be, so it has no error of its own.</slide>
#
# <slide>But we know how it affects the output: through links 2 and 3. So we carry the output's δ back across those two links.
#
# $$\delta_j = \frac{\partial E}{\partial z_j} = \delta \times \beta_j \times h_j (1 - h_j)$$
# </slide>
#
# Here $j$ is the hidden unit's number, 1 or 2. Before you read on: will $\delta_1$ and $\delta_2$ have the same sign?
#
# <slide>For each hidden unit, multiply the output's δ by its $\beta_j$, and by its $h_j (1 - h_j)$:
#
# $$\begin{aligned}
# \delta_1 &= -1.2303 \times 0.8 \times 0.1966 &&= -0.1935 \\
# \delta_2 &= -1.2303 \times (-0.6) \times 0.25 &&= 0.1845
# \end{aligned}$$
# </slide>

# %% tags=["slide-figure"] alt="Arrows lead back from the output, whose δ is −1.2303. One path multiplies by 0.8 and 0.1966, and gives δ1 = −0.1935. The other multiplies by −0.6 and 0.25, and gives δ2 = 0.1845."
delta1 = delta * weights.beta1 * h1 * (1 - h1)
delta2 = delta * weights.beta2 * h2 * (1 - h2)

fig, ax = plt.subplots(figsize=(7, 3.2))
plot_backward_pass(ax, weights, [h1, h2], delta)
plt.show()

# %% [markdown]
# <slide>The output's δ follows the arrows from right to left, and is multiplied on each.</slide> The two results differ in sign, and that makes sense. We want a higher prediction. Unit 1 pushes the prediction up, so its sum should rise. Unit 2 has a negative $\beta_2$ and pulls the prediction down, so its sum should fall.
#
# <slide>
# > **Rule 2.** To send δ back to a hidden unit, **multiply by the weight between them, and by the derivative of that unit's sigmoid**.
# </slide>
#
# To *propagate* is to pass something on. Rule 2 propagates δ backwards, and that gives the method its name.
#
# ### Step 4: the hidden units' weights
#
# <slide>Nothing is new here. We use rule 1 again. The values at the start of these edges are 1, $x_1$ and $x_2$.
#
# $$\frac{\partial E}{\partial \alpha_{0j}} = \delta_j \times 1 \qquad \frac{\partial E}{\partial \alpha_{ij}} = \delta_j \times x_i$$
# </slide>

# %%
of_unit_1 = delta1 * np.array([1, x1, x2])
of_unit_2 = delta2 * np.array([1, x1, x2])
gradient = pd.Series([*of_unit_1, *of_unit_2, *of_output], index=names)
print("unit 1:", of_unit_1, "\nunit 2:", of_unit_2)

# %% [markdown]
# The third number of unit 1 is our −0.387 again, and we now have the whole gradient. The hidden units' part is weaker. On the way back, δ met a weight smaller than 1, and a sigmoid that passes a quarter at most.
#
# ### Exercise @hidden-deltas: the hidden units
#
# For the network of exercise @wrong-link, give $[\delta_1, \delta_2]$. Then give each hidden unit's three derivatives: the bias first, then the weights from $x_1$ and $x_2$.

# %% exercise="hidden-deltas"
my_hidden_deltas = [1.1192 * 0.6 * 0.25, 1.1192 * -0.5 * 0.1050]  # SOLUTION
unit_1_gradients = [0.1679 * 1, 0.1679 * 2, 0.1679 * -1]  # SOLUTION
unit_2_gradients = [-0.0588 * 1, -0.0588 * 2, -0.0588 * -1]  # SOLUTION

# %%
check("hidden-deltas", my_hidden_deltas, unit_1_gradients, unit_2_gradients)

# %% [markdown]
# ## 5. Test it with nudges
#
# Nudging is too slow for training, but it is an excellent test. It uses only the forward pass, so it can't repeat a mistake from the backward pass. We nudge each weight by one millionth, which Python writes as `1e-6`.

# %% tags=["slide-figure"]
rises = [forward(nudged(name, 1e-6)).loss - before.loss for name in names]
measured = np.array(rises) / 1e-6
pd.DataFrame({"backpropagation": gradient, "nudge": measured}).round(4)

# %% [markdown]
# <slide>All nine agree. The right column cost nine more forward passes. The left column cost one backward pass.</slide>

# %% tags=["facts"]
assert np.allclose(gradient, measured, atol=1e-5)
assert abs(gradient[:6]).max() < abs(gradient[6:]).min()

# %% [markdown]
# ## 6. The update
#
# <slide>Now the network can learn. Each weight takes a small step *against* its derivative. For $\beta_1$, whose derivative is −0.8994:
#
# $$\text{new } \beta_1 = 0.8 - 0.1 \times (-0.8994) = 0.8899$$
#
# The derivative is negative, so the weight rises. The 0.1 is the **learning rate**, $\eta$ (eta), and we choose it. We keep it small because the gradient describes only what happens *near* the present weights.</slide>
#
# <slide>Such a step is an **update**. Here $w$ is any weight. The small $(t)$ is not a power. It counts the updates:
#
# $$w^{(t+1)} = w^{(t)} - \eta\,\frac{\partial E}{\partial w}$$
# </slide>

# %%
learning_rate = 0.1
new_weights = weights - learning_rate * gradient
update = {"weight": weights, "gradient": gradient, "new weight": new_weights}
pd.DataFrame(update).round(4)

# %% [markdown]
# Every weight has moved, and those with the strongest derivatives have moved furthest. Notice the order of the work: **find the whole gradient first, and only then change the weights.** Rule 2 needs the weights that made the prediction.
#
# Before you run the next cell: the prediction was 0.3848. Will it be 1 now?

# %%
improved = forward(new_weights)
print(f"prediction {improved.predicted:.4f}, E = {improved.loss:.4f}")

# %% [markdown]
# Not yet, but it is much closer. <slide>One update has lowered $E$ from 0.3784 to 0.1303. Training repeats the same three stages many times: **forward, backward, update**. Repeated steps against the gradient are called **gradient descent**.</slide>
#
# ### Exercise @which-rate: which learning rate?
#
# In the network of exercise @wrong-link, one update moves $\beta_0$ from 0.2 to −0.0238. Find the learning rate, to one decimal. Then find the new $\alpha_{12}$, to four.

# %% exercise="which-rate"
rate_used = round((0.2 - (-0.0238)) / 1.1192, 1)  # SOLUTION
new_alpha12 = 0.6 - rate_used * -0.1175  # SOLUTION

# %%
check("which-rate", rate_used, new_alpha12)

# %% tags=["facts"]
assert np.allclose(one_step(WORKED_NETWORK).new_weights, new_weights)
stated("−0.0238", one_step(NETWORK._replace(eta=0.2)).new_weights[6])

# %% [markdown]
# ### Explore: the whole step
#
# This is the lesson's network. Press **Next** to go through the stages. Before each press, say what will be calculated, and from which numbers. The arithmetic appears under the picture.

# %%
explore_backpropagation()

# %% [markdown]
# **Predict, then try.** Press **Reset** before each task.
#
# 1. Go to stage 11, where the whole gradient shows. If $x_2$ were 0, which derivatives would be 0? Try it.
# 2. At stage 11, move the response $y$ down from 1 to 0. What happens to the nine derivatives as $y$ passes the prediction?
# 3. Go to stage 12. Which learning rate gives the smallest $E$ after one update? Is a larger one always better?
#
# <details><summary>What you should find</summary>
#
# 1. Those of $\alpha_{21}$ and $\alpha_{22}$, by rule 1. A weight that multiplies 0 had no part in the error, so this row teaches it nothing.
# 2. They all shrink to almost 0 near $y = 0.4$, and then they all change sign. Every one has δ as a factor.
# 3. At $\eta = 0.25$ the prediction lands almost on 1. A longer step jumps past it. From $\eta = 0.5$, it lands so far past that $E$ rises.
#
# </details>

# %% tags=["facts"]
flat = one_step(WORKED_NETWORK._replace(x=np.array([1.0, 0.0]))).gradients
assert list(np.flatnonzero(flat == 0)) == [2, 5]
assert (one_step(WORKED_NETWORK._replace(y=0.35)).gradients * gradient < 0).all()
assert abs(one_step(WORKED_NETWORK._replace(y=0.4)).gradients).max() < 0.04
losses = {rate / 20: forward(weights - rate / 20 * gradient).loss for rate in range(1, 13)}
assert min(losses, key=losses.get) == 0.25
assert all((loss > before.loss) == (rate >= 0.5) for rate, loss in losses.items())
cut = one_step(with_weights(WORKED_NETWORK, np.where(np.arange(9) == 7, 0, weights)))
assert list(np.flatnonzero(cut.gradients == 0)) == [0, 1, 2]
assert np.sum(one_step(with_weights(WORKED_NETWORK, np.zeros(9))).gradients == 0) == 6

# %% [markdown]
# ### In your own words
#
# The data never say what a hidden unit's value should be. How can it still learn?

# %% [markdown] slot="written"
# *Write your answer here.*

# %% [markdown]
# <details><summary>A model answer</summary>
#
# It needs no target, only to know how $E$ changes with its sum. The chain rule gives that: the output's δ, times the weight between them, times the sigmoid's derivative.
#
# </details>

# %% [markdown]
# ### Exercise @zero-weights: weights of zero (optional)
#
# In the lesson's network, set $\beta_1$ to 0. How many of the nine derivatives are then 0? How many are 0 if *all nine* weights are 0? Use the two rules, without a calculator.

# %% exercise="zero-weights"
zeros_without_beta1 = 3  # SOLUTION
zeros_without_weights = 6  # SOLUTION

# %%
check("zero-weights", zeros_without_beta1, zeros_without_weights)

# %% [markdown]
# ### Exercise @any-width: any number of units (optional)
#
# The two rules work for any number of inputs and hidden units. Write a function that returns the derivatives of all the $\alpha_{ij}$, without the biases. Lay them out like `alpha` in lesson 06: **a row for each input, and a column for each hidden unit**.
#
# `x` is an array of the inputs. `h` and `beta` are arrays with a value for each hidden unit. `delta` is the output's δ. You will want `np.outer`, which multiplies every value of one array by every value of another:

# %%
np.outer([1, 2], [10, 20, 30])


# %% exercise="any-width"
def alpha_gradients(x, h, beta, delta):
    # BEGIN SOLUTION
    hidden_delta = delta * beta * h * (1 - h)
    return np.outer(x, hidden_delta)
    # END SOLUTION


# %%
check("any-width", alpha_gradients)

# %%
in_use = yours_or_ours("any-width", alpha_gradients)
betas = np.array([weights.beta1, weights.beta2])
np.array(in_use(np.array([x1, x2]), np.array([h1, h2]), betas, delta))

# %% [markdown]
# Find these four numbers in the table of section 5.
#
# ### Challenge @two-paths: two paths (optional)
#
# Each weight had just one path to $E$. The input $x_1$ has two: one through each hidden unit. Guess a formula for $\partial E / \partial x_1$ in the lesson's network, from `delta1`, `delta2` and `weights`. Then test your guess with a nudge. There is no check, but you can run `hint("two-paths")`.
#
# This is the last piece that a deeper network needs. There, $x_1$ would be the value of an earlier hidden unit.

# %% exercise="two-paths"
# BEGIN SOLUTION
# Multiply along each path, and add the paths.
by_both_paths = weights.alpha11 * delta1 + weights.alpha12 * delta2

x1 = 1 + 1e-6
by_nudge = (forward(weights).loss - before.loss) / 1e-6
x1 = 1
print(f"{by_both_paths:.4f} {by_nudge:.4f}")
# END SOLUTION

# %% tags=["facts"]
assert np.isclose(by_both_paths, by_nudge, atol=1e-5)

# %% [markdown]
# ## 7. The notation of your textbook (optional)
#
# Many Indonesian textbooks and theses follow Laurene Fausett's *Fundamentals of Neural Networks* (1994). Our two rules still hold, but the letters differ, and so does the network. Take care: her $\alpha$, $z$ and $y$ are not ours.
#
# | | This course | Fausett |
# |---|---|---|
# | Weight into hidden unit $j$ | $\alpha_{ij}$ | $v_{ij}$ |
# | Weight into the output | $\beta_j$ | $w_{jk}$, for output $k$ |
# | A hidden unit's sum, and its value | $z_j$, $h_j$ | $z\_in_j$, $z_j$ |
# | Response, and prediction | $y$, $\hat{y}$ | $t$ (target), $y$ |
# | Learning rate | $\eta$ | $\alpha$ |
# | The output unit | linear | sigmoid |
# | Loss | $(y - \hat{y})^2$ | $\frac{1}{2}(t - y)^2$ |
# | The output's δ | $2\,(\hat{y} - y)$ | $(t - y)\,y\,(1 - y)$ |
# | Update | subtract $\eta$ × δ × value | add $\alpha$ × δ × value |
# | With many rows | one update for all (lesson 08) | an update after each row |
#
# Her δ differs in three ways. The ½ cancels our 2. The sign is reversed, so she adds where we subtract. And the output's sigmoid is one more link in the chain, $y\,(1 - y)$. Leave that out, and δ is at least four times too large.
#
# Books vary a little. Some write $z\_net$ for $z\_in$, and swap the indices: $v_{ji}$ and $w_{kj}$. Their $\delta\_net_j$ or $\delta\_in_j$ is rule 2 half done: δ times the weight, before the sigmoid's derivative.
#
# Here is one step for XOR, with our nine starting weights and $\alpha = 0.5$. The row is $x_1 = 1$, $x_2 = 1$, $t = 0$.
#
# $$\begin{aligned}
# z_1 &= \text{sigmoid}(0.1 + 0.5 + 0.2) = 0.6900 \\
# z_2 &= \text{sigmoid}(-0.2 - 0.4 + 0.3) = 0.4256 \\
# y &= \text{sigmoid}(0.1 + 0.8 \times 0.6900 - 0.6 \times 0.4256) = 0.5979 \\
# \delta &= (0 - 0.5979) \times 0.5979 \times 0.4021 = -0.1437 \\
# \delta_1 &= -0.1437 \times 0.8 \times 0.6900 \times 0.3100 = -0.0246 \\
# \text{new } w_{11} &= 0.8 + 0.5 \times (-0.1437) \times 0.6900 = 0.7504 \\
# \text{new } v_{11} &= 0.5 + 0.5 \times (-0.0246) \times 1 = 0.4877
# \end{aligned}$$
#
# This function does the whole step, for any number of inputs, hidden units and outputs. `v` and `w` have a column for each unit, with its bias on top.


# %%
def fausett_step(x, t, v, w, alpha, bipolar=False):
    low = -1 if bipolar else 0  # The sigmoid runs from low to 1.

    def f(sums):
        return low + (1 - low) * sigmoid(sums)

    def slope(value):
        return (value - low) * (1 - value) / (1 - low)

    x, v, w = np.append(1, x), np.array(v), np.reshape(w, (len(w), -1))
    z = f(x @ v)
    y = f(np.append(1, z) @ w)
    delta_k = (t - y) * slope(y)
    delta_j = (w[1:] @ delta_k) * slope(z)
    print(f"z = {z}, y = {y}\nδk = {delta_k}, δj = {delta_j}")
    new_v = v + alpha * np.outer(x, delta_j)
    new_w = w + alpha * np.outer(np.append(1, z), delta_k)
    return new_v, new_w


# %%
v = [[0.1, -0.2], [0.5, -0.4], [0.2, 0.3]]
w = [[0.1], [0.8], [-0.6]]
new_v, new_w = fausett_step([1, 1], 0, v, w, alpha=0.5)
print(f"v =\n{new_v}\nw =\n{new_w}")

# %% [markdown]
# Find our seven numbers in the output. To check homework, type in its numbers, with the biases first even if its table has them last. For its next row, call the function again with `new_v` and `new_w`. If it uses the *bipolar* sigmoid, which runs from −1 to 1, add `bipolar=True`.


# %% tags=["facts"]
def half_square(v, w, x, t, bipolar):
    f = (lambda sums: np.tanh(sums / 2)) if bipolar else sigmoid
    return np.sum((t - f(w[0] + f(v[0] + x @ v[1:]) @ w[1:])) ** 2) / 2


z = sigmoid(np.sum(v, axis=0))
out = sigmoid(0.1 + z @ [0.8, -0.6])
d = -out * out * (1 - out)
stated("0.6900 0.4256 0.3100 0.5979 0.4021", z, 1 - z[0], out, 1 - out)
stated("-0.1437 -0.0246 0.7504 0.4877", d, d * 0.8 * z[0] * (1 - z[0]), new_w[1], new_v[1, 0])
# The 2-3-1 XOR example of Indonesian course notes, which print two decimals.
their_v = [[-0.3, 0.3, 0.3], [0.2, 0.3, -0.1], [0.3, 0.1, -0.1]]
_, their_w = fausett_step([1, 1], 0, their_v, [-0.1, 0.5, -0.3, -0.4], alpha=0.2)
assert list(their_w.ravel().round(2)) == [-0.12, 0.49, -0.31, -0.41]
# A 3-4-2 network, with either sigmoid: each step is alpha times the measured fall.
wide = np.random.default_rng(1).normal(size=26)
row, target = np.array([1, -1, 0.5]), np.array([1, 0])
for bipolar in (False, True):
    stepped = fausett_step(
        row, [1, 0], wide[:16].reshape(4, 4), wide[16:].reshape(5, 2), 0.3, bipolar
    )
    ends = [
        half_square(moved[:16].reshape(4, 4), moved[16:].reshape(5, 2), row, target, bipolar)
        for moved in wide + 1e-5 * np.vstack([np.eye(26), -np.eye(26)])
    ]
    assert np.allclose(np.append(*stepped), wide - 0.3 * np.subtract(ends[:26], ends[26:]) / 2e-5)

# %% [markdown] tags=["slide-quiz"]
# ## Check your understanding
#
# Choose an answer, and then click it.
#
# **1. A weight's derivative is +3. What does the update do to it?**
#
# <details><summary>It raises the weight.</summary>
#
# **No.** A positive derivative says that raising the weight raises $E$. We want $E$ to fall.
#
# </details>
# <details><summary>It lowers the weight by 3.</summary>
#
# **No.** The direction is right, but a derivative is a rate, and not a distance. The learning rate sets the distance.
#
# </details>
# <details><summary>It lowers the weight by 3 times the learning rate.</summary>
#
# **Yes.** The step goes against the gradient, and $\eta$ keeps it short.
#
# </details>
#
# **2. Why do we work from the output backwards?**
#
# <details><summary>The chains share their ends, so we can use each product again.</summary>
#
# **Yes.** One δ serves every weight of its unit, and gives the δs of the layer before.
#
# </details>
# <details><summary>Multiplying the links from left to right gives a wrong answer.</summary>
#
# **No.** We did just that in section 3. The order of a product does not matter. It would only mean more work.
#
# </details>
# <details><summary>The output's weights must be updated first.</summary>
#
# **No.** No weight changes during the backward pass. All of them are updated together, afterwards.
#
# </details>

# %% [markdown]
# ## Recap
#
# A partial derivative says how fast $E$ changes with one weight. The chain rule finds it by multiplying the links between the two. Backpropagation does this from the output backwards, so that no link is calculated twice.
#
# <slide>
# | Stage | Find | Formula |
# |---|---|---|
# | Forward | the hidden units | $z_j = \alpha_{0j} + \sum_i \alpha_{ij} x_i$ and $h_j = \text{sigmoid}(z_j)$ |
# | | the prediction and the loss | $\hat{y} = \beta_0 + \sum_j \beta_j h_j$ and $E = (y - \hat{y})^2$ |
# | Backward | the output's δ | $\delta = 2\,(\hat{y} - y)$ |
# | | its weights (rule 1) | $\delta$ for $\beta_0$, and $\delta\,h_j$ for $\beta_j$ |
# | | the hidden δs (rule 2) | $\delta_j = \delta\,\beta_j\,h_j (1 - h_j)$ |
# | | their weights (rule 1) | $\delta_j$ for $\alpha_{0j}$, and $\delta_j\,x_i$ for $\alpha_{ij}$ |
# | Update | every new weight | $w - \eta\,\partial E / \partial w$ |
# </slide>
#
# Many textbooks use other letters and a sigmoid output, so their δ is not ours. Don't mix the two: section 7 translates.
#
# ## Terms
#
# Lesson 04 lists the terms for gradient descent.
#
# | English | Indonesian | Meaning |
# |---|---|---|
# | chain rule | aturan rantai | multiply the derivatives of the links |
# | delta | delta, sinyal galat | how fast $E$ changes with a unit's sum |
# | backward pass | propagasi mundur | from the loss to the gradient |
# | backpropagation | propagasi balik | finding the gradient in one backward pass |
# | update | pembaruan bobot | one step against the gradient |
#
# ## In R
#
# `plogis` is R's sigmoid. Each column of `alpha` holds one hidden unit, with its bias on top. Lines that start with `#>` show what R prints.
#
# ```r
# x <- c(1, 2); y <- 1
# alpha <- cbind(c(0.1, 0.5, 0.2), c(-0.2, -0.4, 0.3))
# beta <- c(0.1, 0.8, -0.6)
#
# h <- plogis(colSums(alpha * c(1, x)))
# predicted <- sum(beta * c(1, h))
#
# delta <- 2 * (predicted - y)
# hidden_delta <- delta * beta[-1] * h * (1 - h)
# gradient <- c(outer(c(1, x), hidden_delta), delta * c(1, h))
#
# new_weights <- c(alpha, beta) - 0.1 * gradient
# round(new_weights, 4)
# #> [1]  0.1194  0.5194  0.2387 -0.2185 -0.4185  0.2631  0.2230  0.8899 -0.5385
# ```
#
# ## Read next
#
# - Rumelhart, Hinton and Williams, ["Learning representations by back-propagating errors"](https://doi.org/10.1038/323533a0), *Nature*, 1986: four pages that made the method famous.

# %% [markdown]
# ## Your own numbers
#
# Type your student number between the quotes. As in lesson 01 it becomes a seed, so you get a network of your own, and the same one every time.

# %% slot="student-number"
student_number = "F1F000000"

# %%
my_seed = student_seed(student_number)
mine = own_network(my_seed)
print("Your seed:", my_seed)
print(f"x = {mine.x}, y = {mine.y}, η = {mine.eta}")
# These two lines only show your weights as a table.
by_unit = np.vstack([mine.alpha0, mine.alpha]).T
pd.DataFrame([[*by_unit.ravel(), mine.beta0, *mine.beta]], [""], names)

# %% [markdown]
# Draw your network, and do one step on paper. Keep six decimals as you work, and type the answers to four. For $z$, $h$ and the hidden δs, give a list: unit 1, then unit 2. Type a decimal point, not a comma. The check gives no answers.

# %% slot="own-numbers"
own_z = [-0.2, -1.2]  # SOLUTION
own_h = [0.4502, 0.2315]  # SOLUTION
own_prediction = -0.3675  # SOLUTION
own_loss = 11.3401  # SOLUTION
own_delta = -6.7350  # SOLUTION
own_hidden_deltas = [-0.8335, 0.4792]  # SOLUTION
# Each unit's three derivatives, and its three new weights. Bias first.
own_gradient_1 = [-0.8335, -0.4168, -1.2503]  # SOLUTION
own_gradient_2 = [0.4792, 0.2396, 0.7189]  # SOLUTION
own_gradient_output = [-6.7350, -3.0319, -1.5590]  # SOLUTION
own_new_1 = [0.2834, 0.7417, -0.3750]  # SOLUTION
own_new_2 = [0.1521, -0.7240, -0.7719]  # SOLUTION
own_new_output = [0.1735, 0.8032, -0.2441]  # SOLUTION

# %%
steps = [own_z, own_h, own_prediction, own_loss, own_delta, own_hidden_deltas]
steps += [own_gradient_1, own_gradient_2, own_gradient_output]
steps += [own_new_1, own_new_2, own_new_output]
check_own_numbers(7, student_number, *steps)
