# %% [markdown]
# # 13 · Taming overfitting
#
# **Time:** about 75 minutes. **Before this:** lessons 04, 10 and 11. **Bring:** a pencil and paper.
#
# In lesson 10, the networks lost to a plain line. They learned the noise in their training rows. "The report" (a 2026 machine-learning practicum report from Universitas Bengkulu) ends with advice on how to do better, in its section 5.2. In this lesson we carry that advice out, and see what it is worth.
#
# After this lesson you can:
#
# - explain what weight decay does to the loss, the gradient and the fitted curve;
# - choose settings by validation or cross-validation, without touching the test rows;
# - average several networks, and compare the result fairly with the line;
# - recognise a split that makes a model look better than it is.
#
# | The report's advice | Where we follow it |
# |---|---|
# | Standardise the inputs | section 1 |
# | Choose `maxit` and the size on validation rows, or by cross-validation | sections 2, 4 and 6 |
# | Add weight decay | section 3 |
# | Train from several starts | section 5 |
# | Compare with a simple model | sections 6 and 7 |
# | Take care with MAE and MAPE | lesson 03, and section 6 |

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from helpers import (
    RRandom,
    fit_linear,
    fit_network,
    fit_snapshots,
    load_concrete,
    load_iris,
    regression_metrics,
    set_up,
    split_train_test,
    tune_network,
)
from helpers.exercises import check, hint
from helpers.explorers import explore_decay
from helpers.plots.study import plot_learning_curves, plot_predictions

set_up()

# %% tags=["facts"]
from lessons.facts import cited, stated

# %% [markdown]
# We use the report's split again. This time we put the test rows away, and don't look at them until section 6. Our `mse` scores petal width, unless we name another `response`.

# %%
train, test = split_train_test(load_iris(), train_fraction=0.8, seed=918)
formula = "Petal.Width ~ ."


def mse(model, rows, response="Petal.Width"):
    return np.mean((rows[response] - model.predict(rows)) ** 2)


# %% [markdown]
# ## 1. Standardise
#
# A starting weight lies between −0.7 and 0.7. Multiply 0.5 by an input of 1, and the unit's sum is on the steep part of the sigmoid. Multiply it by an input of 300, and the unit is saturated. Its derivative is almost 0, so it hardly learns.
#
# Standardising (lesson 04) brings every input to about the same small size. Subtract the mean, and divide by the standard deviation:

# %%
lengths = train["Petal.Length"]
scaled = (lengths - lengths.mean()) / lengths.std()
print(f"in cm:        {lengths.min():.1f} to {lengths.max():.1f}")
print(f"standardised: {scaled.min():.1f} to {scaled.max():.1f}")

# %% [markdown]
# **Take the mean and the standard deviation from the training rows only.** Use those same two numbers for every later row. The weights were learned on that scale, and a given length must always become the same number.
#
# `fit_network` does all this unless you say `standardize=False`. It standardises the response too, and turns each prediction back into centimetres.
#
# ### Exercise 13.1: there and back
#
# | | mean | standard deviation |
# |---|---|---|
# | **input, training rows** | 4 | 2 |
# | **input, test rows** | 5 | 4 |
# | **response, training rows** | 1.2 | 0.8 |
#
# A test row has the input 9. What number goes into the network? For this row the network's output is −0.5, on the standardised scale. What is the prediction in the response's own units? Both answers have one decimal.

# %% exercise="13.1"
network_input = (9 - 4) / 2  # SOLUTION
prediction_in_cm = -0.5 * 0.8 + 1.2  # SOLUTION

# %%
check("13.1", network_input, prediction_in_cm)

# %% [markdown]
# ## 2. Stop early, on validation rows
#
# In lesson 10 the test error was lowest after 20 or 30 iterations. But we may not choose `maxit` by the test rows. If we pick whatever suits them best, they are no longer new to the model, and their error is too hopeful.
#
# So we split the training rows once more, as in lesson 10 but with another seed. The network learns from 90 of them. The other 30 are **validation rows**: we use them only to choose settings.

# %%
fitting, validation = split_train_test(train, train_fraction=0.75, seed=1)
len(fitting), len(validation), len(test)

# %% [markdown]
# Now we train 20 hidden units, standardised. Before you run the next cells: is standardising enough to stop the overfitting?

# %%
maxits = range(5, 255, 5)
snapshots = fit_snapshots(formula, fitting, size=20, maxits=maxits)

curve = pd.DataFrame({"maxit": maxits})
curve["train_mse"] = [mse(snapshots[maxit], fitting) for maxit in maxits]
curve["validation_mse"] = [mse(snapshots[maxit], validation) for maxit in maxits]

# %%
fig, ax = plt.subplots()
plot_learning_curves(ax, curve, test=None, validation="validation_mse", ylabel="MSE in cm²")
plt.show()

# %% [markdown]
# It is not. The training error keeps falling, while the validation error turns and climbs. Standardising helps a network to learn, and that includes learning the noise.
#
# **Early stopping** keeps the network from the lowest point of the validation curve.

# %%
best = curve.loc[curve["validation_mse"].idxmin()]
print(f"stop at maxit {best['maxit']:.0f}: validation MSE {best['validation_mse']:.4f}")

# %% [markdown]
# This avoids the worst overfitting, although in lesson 11 stopping early only tied with the line. And the good part of the curve is short and easy to miss. It would be better if long training did no harm.
#
# ## 3. Weight decay
#
# To pass through every noisy point, a curve needs sharp bends. A sigmoid bends sharply only when its weights are large. So we make large weights cost something.
#
# Say that a model has the weights 3, −2 and 0.5. Their squares add up to 9 + 4 + 0.25 = 13.25. We charge 0.1 for each unit of this sum, and add the **penalty** of 1.325 to the loss. This method is **weight decay**. The price, here 0.1, is called the **decay**, $\lambda$ (lambda). In the report's equation 2.6, training makes this as small as it can:
#
# $$E + \lambda \sum w^2$$
#
# The sum runs over all the weights, biases included. Now a weight grows only if it lowers $E$ by more than it adds to the penalty. Following a real pattern helps many rows, so it is worth the price. Following one noisy row seldom is. Any method that holds back overfitting like this is called **regularisation**.
#
# Let us confirm that `fit_network` uses this loss. For once we don't standardise, so that its loss is in cm² too.

# %%
net = fit_network(formula, fitting, size=5, decay=0.1, maxit=20, standardize=False)

E = np.sum(net.residuals**2)
penalty = 0.1 * np.sum(net.weights**2)
print(f"E {E:.2f} + penalty {penalty:.2f} = {E + penalty:.2f}; net.loss is {net.loss:.2f}")

# %% [markdown]
# They agree. What changes in backpropagation? Very little. Each weight appears in the penalty just once, as $\lambda w^2$, and the derivative of that is $2\lambda w$. So we add $2\lambda w$ to the weight's gradient. A step of gradient descent becomes
#
# $$w \leftarrow w - \eta\left(\frac{\partial E}{\partial w} + 2\lambda w\right) = (1 - 2\eta\lambda)\,w - \eta\,\frac{\partial E}{\partial w}$$
#
# The arrow means "is replaced by". With $\eta = 0.05$ and $\lambda = 0.1$, the factor $1 - 2\eta\lambda$ is 0.99. Every step takes 1% off every weight. A weight that the data don't support fades away, or *decays*. Here is a weight of 3 for which $\partial E / \partial w$ is always 0:

# %%
w = 3.0
for _ in range(300):
    w = w - 0.05 * (0 + 2 * 0.1 * w)
print(f"after 300 steps: {w:.2f}")

# %% tags=["facts"]
stated(
    "0.25 13.25 1.325 0.99 0.7", 0.5**2, 9 + 4 + 0.5**2, 0.1 * 13.25, 1 - 0.01, net.settings.rang
)
assert np.isclose(E + penalty, net.loss)
assert curve["validation_mse"].iloc[-1] > 2 * best["validation_mse"] and best["maxit"] < 30
assert (np.diff(curve["train_mse"]) <= 0).all()


def from_weights(weights, **options):
    return fit_network(formula, fitting, 5, initial_weights=weights, **options)


nudge = 1e-6 * (np.arange(len(net.weights)) == 7)
plain_gradient, full_gradient = (
    (
        from_weights(net.weights + nudge, maxit=0, decay=d).loss
        - from_weights(net.weights - nudge, maxit=0, decay=d).loss
    )
    / 2e-6
    for d in (0, 0.1)
)
assert np.isclose(full_gradient - plain_gradient, 2 * 0.1 * net.weights[7], atol=1e-5)
stepped = from_weights(net.weights, maxit=1, decay=0.1, optimizer="gd", learning_rate=0.05)
assert np.isclose(stepped.weights[7], 0.99 * net.weights[7] - 0.05 * plain_gradient, atol=1e-5)

# %% [markdown]
# Only a twentieth of it is left.
#
# ### Exercise 13.2: decay by hand
#
# A model has the weights 4, −1 and 2. Its sum of squared errors is $E = 6$, and the decay is $\lambda = 0.2$. Find the loss with its penalty.
#
# For the first weight, $\partial E / \partial w = -1$. Find that weight after one step of gradient descent with $\eta = 0.1$. Give two decimals.

# %% exercise="13.2"
penalised_loss = 6 + 0.2 * (16 + 1 + 4)  # SOLUTION
new_weight = 4 - 0.1 * (-1 + 2 * 0.2 * 4)  # SOLUTION

# %%
check("13.2", penalised_loss, new_weight)

# %% [markdown]
# ### Exercise 13.3: a penalty without the biases
#
# A bias only shifts a curve, and can't make it steeper. So many libraries leave the biases out of the penalty. Write that version.
#
# You get the `loss` $E$ and its `gradient`, both without any penalty. `gradient` and `weights` are flat arrays. `is_bias` is a mask of the same length, `True` at each bias. Return the new loss, and then the whole new gradient, in which each bias keeps its old value. Leave the array `weights` as it is, because training goes on using it.


# %% exercise="13.3"
def add_decay(loss, gradient, weights, is_bias, decay):
    # BEGIN SOLUTION
    charged = np.where(is_bias, 0, weights)
    return loss + decay * np.sum(charged**2), gradient + 2 * decay * charged
    # END SOLUTION


# %%
check("13.3", add_decay)

# %% [markdown]
# ### Explore: the price of a bend
#
# These 20 training rows are made up: a known curve, plus noise. The left panel shows the network at the chosen decay. The right panel shows its errors at every decay. With no decay, the curve bends sharply to reach the noisy points.

# %%
explore_decay()

# %% [markdown]
# **Predict, then try.**
#
# 1. What shape will the network have at a huge decay? Raise the decay step by step, and see.
# 2. Which decay gives the lowest training error? Which gives the lowest test error?
# 3. Set the decay to 0.01. Will 20 units overfit more than 3? Then ask the same at decay 0.
#
# <details><summary>What you should find</summary>
#
# 1. First the wiggles go, then the real bends. At 1 it is almost a straight line, and at 10 it is flat. A model that is too stiff to follow the real pattern is **underfitting**: both of its errors are high.
# 2. The training error is lowest at 0, or next to it. The test error is lowest near 0.01. So the training error can't choose the decay for us.
# 3. At 0.01 the two curves are almost the same. At 0 the large network is much worse. With a good decay, spare units do little harm.
#
# </details>
#
# Decay is one more reason to standardise. It charges the same price for every weight, which is fair only if the inputs have the same scale.

# %% tags=["facts"]
from helpers.explorers.decay import DECAYS, _fits

toy, few, many = (_fits(size, 2) for size in (12, 3, 20))
assert np.argmin([fit.train_mse for fit in toy]) <= 1
assert DECAYS[np.argmin([fit.test_mse for fit in toy])] == 0.01
assert np.ptp(toy[-1].curve) < 0.01 and np.corrcoef(toy[-2].curve, range(200))[0, 1] > 0.999
assert abs(few[3].curve - many[3].curve).max() < 0.2 and many[0].test_mse > 1.5 * few[0].test_mse
assert round(3 / w) == 20

# %% [markdown]
# ## 4. Cross-validation
#
# Which decay suits iris? We could ask our 30 validation rows. But 30 rows are few, and another 30 might give another answer.
#
# It is better to let every row take a turn. Divide the 120 training rows into five groups of 24, called **folds**. *Hold out* one fold: put it aside, train on the other four, and predict the held-out rows. Do this five times. Now every row has a prediction from a network that never saw it. This is 5-fold **cross-validation**. With another number of folds it is called *k-fold*.
#
# To divide the rows, we shuffle the numbers 1 to 120. `% 5` gives the remainder after dividing by 5, so each row gets a fold from 0 to 4.

# %%
fold = np.array(RRandom(918).sample(120, 120)) % 5
fold[:12]

# %% [markdown]
# The mask `fold == held_out` picks one fold's rows, and `!=` ("is not equal to") picks all the others. On the left of `=`, the mask picks the places to fill.


# %%
def cv_mse(size, decay):
    predicted = np.zeros(len(train))
    for held_out in range(5):
        model = fit_network(formula, train[fold != held_out], size, decay=decay, maxit=200)
        predicted[fold == held_out] = model.predict(train[fold == held_out])
    return np.mean((train["Petal.Width"] - predicted) ** 2)


# %% tags=["varies"]
scores = pd.DataFrame({"decay": [0, 0.01, 0.1, 1, 10]})
scores["cv_mse"] = [cv_mse(4, decay) for decay in scores["decay"]]
scores.round(4)

# %% [markdown]
# The error falls and then rises, as in the explorer. With no decay the network overfits, and at 10 it underfits. The best of these is 0.1, though its neighbours are not far behind. We found this without the test rows.
#
# `fit_network` standardises inside the loop, so the held-out fold has no part even in the means. Everything that is learned from data belongs inside the loop.
#
# ### Exercise 13.4: cross-validation for any model
#
# Write the method for plain arrays, and for any number of folds. `fold` gives each row's fold, counted from 0, and the folds may differ in size.
#
# You get a function to call: `fit_and_predict(x_fit, y_fit, x_new)` trains on its first two arguments, and returns predictions for the third. Return the **MAE** over all the rows' held-out predictions.

# %% tags=["facts"]
assert scores["cv_mse"].idxmin() == 2 and (np.bincount(fold) == 24).all()
assert scores["cv_mse"][[1, 3]].max() < min(
    scores["cv_mse"][[0, 4]].min(), 1.5 * scores["cv_mse"][2]
)


# %% exercise="13.4"
def cv_mae(fit_and_predict, x, y, fold):
    # BEGIN SOLUTION
    predicted = np.zeros(len(y))
    for held_out in range(fold.max() + 1):
        kept, new = fold != held_out, fold == held_out
        predicted[new] = fit_and_predict(x[kept], y[kept], x[new])
    return np.mean(np.abs(y - predicted))
    # END SOLUTION


# %%
check("13.4", cv_mae)

# %% [markdown]
# ## 5. Average several starts
#
# Lesson 11 showed that each seed ends in a different network. The report offers two remedies: keep the most stable one, or average them. Averaging needs no further choice, so we do that.
#
# Say that a petal is 1.5 cm wide, and two networks predict 1.1 and 1.7. Their squared errors are 0.16 and 0.04, which is 0.10 on average. Their mean prediction is 1.4, and its squared error is only 0.01. Errors on opposite sides partly cancel.
#
# A group of models whose predictions are averaged is an **ensemble**. We try five starts with no decay, so that they differ clearly.

# %%
members = [fit_network(formula, fitting, size=20, maxit=100, seed=seed) for seed in range(1, 6)]
predictions = np.array([member.predict(validation) for member in members])  # 5 networks by 30 rows
actual = validation["Petal.Width"].to_numpy()

# %% tags=["varies"]
each = np.mean((actual - predictions) ** 2, axis=1)
together = np.mean((actual - predictions.mean(axis=0)) ** 2)
print(f"each network: {each.round(3)}, on average {each.mean():.3f}")
print(f"the ensemble: {together:.3f}")

# %% [markdown]
# The ensemble beats its average member. This is no accident. What it gains is exactly the members' disagreement: their mean squared distance from their own mean. In our example, both were 0.3 from 1.4, and 0.10 − 0.09 = 0.01. It holds for the networks too:

# %%
disagreement = np.mean((predictions - predictions.mean(axis=0)) ** 2)
np.allclose(together, each.mean() - disagreement)

# %% [markdown]
# The disagreement can't be negative, so the ensemble is never worse than its average member. It may still be worse than its best member.
#
# Average the *predictions*, never the weights. H1 in one network has nothing to do with H1 in another.

# %% tags=["facts"]
pair = np.array([1.1, 1.7])
stated(
    "1.1 1.7 0.16 0.04 0.10 1.4", pair, (1.5 - pair) ** 2, np.mean((1.5 - pair) ** 2), pair.mean()
)
stated("1.5 0.3 0.09 0.01", 1.5, pair.std(), pair.var(), (1.5 - pair.mean()) ** 2)
assert together < each.mean()

# %% [markdown]
# ## 6. All the advice together
#
# `tune_network` joins these steps. It standardises, and cross-validates each pair of size and decay. Then it trains the best pair on all the training rows from eight starts, and averages them. With decay, `maxit` only has to be large enough, so it stays at 150.

# %% tags=["varies"]
tuned = tune_network(formula, train)
tuned.cv_results.round(4)

# %% [markdown]
# The decay of 0.1 wins at both sizes, and there the size hardly matters. The scores are close to those of our 4 units in section 4. (To save time, `tune_network` trains with a lighter form of BFGS.)
#
# All our choices are made, so at last we take out the test rows. Will the tuned network beat the line?

# %% tags=["varies"]
line = fit_linear(formula, train)
results = pd.DataFrame()
results["the line"] = regression_metrics(test["Petal.Width"], line.predict(test))
results["tuned network"] = regression_metrics(test["Petal.Width"], tuned.predict(test))
results.T.round(4)

# %% [markdown]
# The report's six networks had test MSEs from 0.0737 to 1.8481. Ours is far below them all, so the advice works. (We judge by the MSE. The MAPE is high for both models, because the tiny setosa petals make small errors look large.)
#
# But do not announce a win over the line. This is one split with 30 test rows. We repeated the whole comparison on 20 splits, which takes too long for this notebook. The network was better on 12 of them, and the line on 8. The network's mean test MSE was about 1% above the line's. (These counts may move a little on another computer.) **On iris, it is a tie.**
#
# That is a useful result. Petal width follows its inputs almost in a straight line, so there is little more for a network to find. In a tie, choose the line: it has six parameters, and you can read them.

# %% tags=["facts"]
cited("0.0737 1.8481")
assert results.loc["MSE", "tuned network"] < 0.0737 / 2 and tuned.decay == 0.1
assert len(tuned.networks) == 8 and len(line.coefficients) == 6
by_decay = tuned.cv_results.pivot(index="decay", columns="size", values="cv_mse")
assert (by_decay.idxmin() == 0.1).all() and np.ptp(by_decay.loc[0.1]) < 0.003
assert tune_network.__kwdefaults__["maxit"] == 150

# %% [markdown]
# ## 7. Where a network wins: concrete
#
# These 1,030 strength tests were collected by I-Cheng Yeh, and come from the UCI repository. Seven inputs are ingredients, in kg per cubic metre. The eighth is the age in days. The response is the pressure that breaks the concrete, in megapascals (MPa).

# %%
concrete = load_concrete().rename(columns={"compressive_strength": "strength"})
concrete.head(3)

# %% [markdown]
# Concrete hardens fast in its first weeks, and then more and more slowly. A line can't bend like that. To save time we give `tune_network` a smaller search than its usual one: one size, two decays, three folds and four starts. Ignore `groups` for now.


# %%
def compare(train_rows, test_rows, groups=None):
    line = fit_linear("strength ~ .", train_rows)
    network = tune_network(
        "strength ~ .", train_rows, sizes=[16], decays=[0.1, 1], folds=3, starts=4, groups=groups
    )
    line_mse, network_mse = mse(line, test_rows, "strength"), mse(network, test_rows, "strength")
    print(f"test MSE in MPa²: the line {line_mse:.0f}, the network {network_mse:.0f}")
    return line, network


# %% tags=["varies"]
row_train, row_test = split_train_test(concrete, seed=918)
row_line, row_network = compare(row_train, row_test)

# %%
fig, (left, right) = plt.subplots(1, 2, sharex=True, sharey=True, figsize=(8, 4))
plot_predictions(left, row_test["strength"], row_line.predict(row_test), name="strength (MPa)")
plot_predictions(right, row_test["strength"], row_network.predict(row_test), name="strength (MPa)")
left.set(title="the line")
right.set(title="the tuned network")
plt.show()

# %% [markdown]
# The network's points lie much closer to the diagonal. Its MSE is about a quarter of the line's, so its RMSE is about half.
#
# The ingredients run into the hundreds, which is the case that section 1 warned about. Here is one such network without standardising. (`"lbfgs"` is the lighter BFGS that `tune_network` uses.)

# %% tags=["varies"]
raw = fit_network(
    "strength ~ .", row_train, size=16, decay=0.1, maxit=200, standardize=False, optimizer="lbfgs"
)
print(f"test MSE in MPa²: {mse(raw, row_test, 'strength'):.0f}")

# %% [markdown]
# Its error is several times the tuned network's, because most units start out saturated. On iris the inputs were small already, so the report could do without this step. Here we can't.
#
# ### Are the test rows really new?
#
# Before we trust the win, look at how the data were collected. We sort the rows by their ingredients, and show a few.

# %%
ingredients = list(concrete.columns[:7])
concrete.sort_values([*ingredients, "age"]).head(4)

# %% [markdown]
# These four rows are one mixture, tested at four ages. (`[*ingredients, "age"]` is the list of ingredients with one more name.) How many different mixtures are there? `.ngroup()` gives each group of rows a number, and `.nunique()` counts the different numbers. `.duplicated()` marks each row that repeats an earlier one exactly.

# %%
mixture = concrete.groupby(ingredients).ngroup()
print(f"{mixture.nunique()} mixtures, and {concrete.duplicated().sum()} repeated rows")

# %% [markdown]
# Only 427. Our split chose rows at random, so it often put one mixture on both sides. `.isin` tells us which test rows have a mixture that is also in the training rows.

# %%
seen = mixture[row_test.index].isin(mixture[row_train.index])
print(f"{seen.sum()} of the {len(seen)} test rows")

# %% [markdown]
# For most test rows, the network had already met the same concrete, usually at another age. But an engineer wants to know the strength of a *new* mixture. When training holds information about the test rows that real use will not give, we call it **leakage**.
#
# The cure is to keep related rows together. `groups` does that, both in the split and in the folds.

# %% tags=["varies"]
new_train, new_test = split_train_test(concrete, seed=918, groups=ingredients)
new_line, new_network = compare(new_train, new_test, groups=ingredients)

# %% [markdown]
# The network still wins, and the leak may seem to have made no difference. But these are different test rows, and they may happen to be easier or harder. One split can't tell us what the leak was worth. Before you read on: over many splits, which model will lose more when the leak is closed?
#
# Here is the mean test MSE over 20 splits, with the usual search of `tune_network`. We measured these, and the iris figures above, with the course's script `tests/benchmarks/tuning_quality.py`.
#
# | Split | The line (MPa²) | Tuned network (MPa²) | Network as a share of the line |
# |---|---|---|---|
# | by row | 109 | 23 | about a fifth |
# | by mixture | 116 | 38 | about a third |
#
# The line changes little: with nine parameters, it can't remember single mixtures. The network can, so the split by row made it look better than it is. It still wins clearly on new mixtures, and that second row is the one to report.
#
# > **Key idea.** The test rows must be new in the same way as the rows that the model will meet in use. If you will predict for new patients, schools or mixtures, then split by patient, school or mixture.

# %% tags=["facts"]
assert len(concrete) == 1030 and mixture.nunique() == 427 and seen.mean() > 0.6
assert concrete.sort_values([*ingredients, "age"]).head(4).nunique().tolist() == [1] * 7 + [4, 4]
assert 0.18 < mse(row_network, row_test, "strength") / mse(row_line, row_test, "strength") < 0.32
assert mse(raw, row_test, "strength") > 2.5 * mse(row_network, row_test, "strength")
start = RRandom(918).uniform(9 * 16, -0.7, 0.7).reshape(16, 9)
assert np.mean(abs(start[:, 0] + concrete.to_numpy()[:, :8] @ start[:, 1:].T) > 5) > 0.9
assert mse(new_network, new_test, "strength") < 0.6 * mse(new_line, new_test, "strength")
assert not mixture[new_test.index].isin(mixture[new_train.index]).any()
assert len(row_line.coefficients) == 9

# %% [markdown]
# ### Exercise 13.5: do the folds leak?
#
# Folds can leak too. `group` and `fold` are arrays with one number for each row. A row *leaks* if any row of its group lies in a different fold. Return how many rows leak.
#
# For example, the groups `[7, 7, 7, 8, 8]` with the folds `[0, 0, 1, 1, 1]` give 3. Group 7 is divided, and group 8 is not.


# %% exercise="13.5"
def leaking_rows(group, fold):
    # BEGIN SOLUTION
    count = 0
    for r in range(len(group)):
        folds_of_its_group = fold[group == group[r]]
        if np.sum(folds_of_its_group != fold[r]) > 0:
            count = count + 1
    return count
    # END SOLUTION


# %%
check("13.5", leaking_rows)

# %% [markdown]
# ### Challenge 13.6: a fairer rival
#
# We know that concrete hardens more and more slowly, but we never told the line. Replace `age` by `np.log10(age)`, which turns 1, 10 and 100 days into 0, 1 and 2. Fit the line to `new_train` again, and score it on `new_test`. How much of the network's lead is left?

# %% exercise="13.6"
# BEGIN SOLUTION
log_train, log_test = new_train.copy(), new_test.copy()
log_train["age"], log_test["age"] = np.log10(new_train["age"]), np.log10(new_test["age"])
log_line = fit_linear("strength ~ .", log_train)
print(f"test MSE in MPa²: {mse(log_line, log_test, 'strength'):.0f}")
# One well-chosen input closes most of the gap. The network found that bend without being told.
# END SOLUTION

# %% tags=["facts"]
halfway = (mse(new_line, new_test, "strength") + mse(new_network, new_test, "strength")) / 2
assert mse(log_line, log_test, "strength") < halfway

# %% [markdown]
# ## Check your understanding
#
# Choose an answer, and then click it.
#
# **1. You choose the decay by 5-fold cross-validation. How often is each training row used for validation, for one setting?**
#
# <details><summary>Never. The test rows are used for that.</summary>
#
# **No.** The test rows take no part in choosing. They are used once, at the very end.
#
# </details>
# <details><summary>Once.</summary>
#
# **Yes.** Its own fold is held out once. In the other four turns, the row helps to train.
#
# </details>
# <details><summary>Five times.</summary>
#
# **No.** Five networks are trained, but four of them have seen this row. Only the fifth can be fairly judged on it.
#
# </details>
#
# **2. With decay 10, the training error and the validation error are both high. What do you try next?**
#
# <details><summary>A larger decay.</summary>
#
# **No.** Decay helps when the training error is low and the validation error is high. This network can't even fit its training rows.
#
# </details>
# <details><summary>An average of more starts.</summary>
#
# **No.** Averaging gains only where the members disagree. These will all be too stiff in the same way.
#
# </details>
# <details><summary>A smaller decay.</summary>
#
# **Yes.** The network is underfitting. The penalty holds its weights too close to 0.
#
# </details>
#
# **3. You have ten blood tests from each of 100 patients. The model is meant for new patients. How do you split?**
#
# <details><summary>800 random rows for training, and 200 for testing.</summary>
#
# **No.** Nearly every test patient would be in the training rows too. That is leakage.
#
# </details>
# <details><summary>All the rows of 80 patients for training, and the rest for testing.</summary>
#
# **Yes.** Then the test patients are new, as they will be in use. Make the folds by patient too.
#
# </details>
# <details><summary>Each patient's first eight tests for training, and the last two for testing.</summary>
#
# **No.** That measures how well you predict for patients that you already know. It is a different question.
#
# </details>

# %% [markdown]
# ## Recap
#
# - Standardise with the training rows' mean and standard deviation. It helps learning, but it does not stop overfitting.
# - Weight decay adds $\lambda \sum w^2$ to the loss, and $2\lambda w$ to each gradient. Too little overfits, and too much underfits.
# - Choose settings on validation rows or by cross-validation. Use the test rows once, at the end.
# - An ensemble's MSE is never above that of its average member.
# - Always compare with the line. The tuned network ties with it on iris, and wins clearly on concrete.
# - Keep related rows on the same side of every split.
#
# ## Terms
#
# | English | Indonesian | Meaning |
# |---|---|---|
# | standardising | standardisasi | subtracting the mean, and dividing by the standard deviation |
# | validation rows | data validasi | rows held out to choose settings |
# | early stopping | penghentian dini | keeping the network with the lowest validation error |
# | weight decay | peluruhan bobot | a penalty on the squared weights, at the price $\lambda$ |
# | penalty | penalti | an extra term in the loss |
# | regularisation | regularisasi | any method that holds back overfitting, such as decay or early stopping |
# | underfitting | underfitting | being too stiff to follow the real pattern |
# | fold | lipatan | one of the parts in cross-validation |
# | cross-validation | validasi silang | holding out each fold in turn |
# | ensemble | ansambel, model gabungan | several models whose predictions are averaged |
# | leakage | kebocoran data | training on information that real use will not give |
#
# ## In R
#
# `nnet` has a `decay` argument, but it does not standardise, cross-validate or average. We do those ourselves. `scale` standardises each column of a matrix.
#
# ```r
# library(nnet)
# set.seed(918)
# rows <- sample(150, 120)
# X <- model.matrix(Petal.Width ~ ., iris)[, -1]
# y <- iris$Petal.Width
#
# # Standardise by the rows `fit`, train from each seed, and average for the rows `new`.
# ensemble <- function(fit, new, decay, seeds) {
#   Z <- scale(X, colMeans(X[fit, ]), apply(X[fit, ], 2, sd))
#   outputs <- sapply(seeds, function(seed) {
#     set.seed(seed)
#     net <- nnet(Z[fit, ], scale(y[fit]), size = 4, decay = decay,
#                 linout = TRUE, maxit = 200, trace = FALSE)
#     predict(net, Z[new, ])
#   })
#   rowMeans(outputs) * sd(y[fit]) + mean(y[fit])
# }
#
# # Choose the decay by 5-fold cross-validation, inside the training rows.
# set.seed(918)
# fold <- sample(120) %% 5
# cv_mse <- function(decay) {
#   predicted <- numeric(120)
#   for (k in 0:4) {
#     predicted[fold == k] <- ensemble(rows[fold != k], rows[fold == k], decay, 918)
#   }
#   mean((y[rows] - predicted)^2)
# }
# decays <- c(0.1, 1, 10)
# scores <- sapply(decays, cv_mse)
# round(scores, 3)
# #> [1] 0.032 0.035 0.112
#
# # Use the test rows once.
# predicted <- ensemble(rows, -rows, decays[which.min(scores)], 1:6)
# round(mean((y[-rows] - predicted)^2), 3)
# #> [1] 0.021
# ```
