# %% [markdown]
# # 10 · Iris: size and maxit
#
# **Time:** about 75 minutes. **Before this:** lessons 01, 06, 07 and 08. We recap what we need from the others.
#
# A network with more hidden units can bend in more ways. A network that trains for longer gets a smaller loss. So a large network, trained for a long time, should predict best. In this lesson you test that idea on real measurements.
#
# After this lesson you can:
#
# - run an experiment that compares several networks with a line;
# - recognise overfitting in a table and in a learning curve;
# - choose when to stop training, without cheating.
#
# The experiment comes from a 2026 machine-learning practicum report from Universitas Bengkulu, which we call "the report". It was done in R. We repeat its sections 4.3 to 4.7, and number our tables and figures as it does.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from helpers import (
    fit_linear,
    fit_network,
    load_iris,
    regression_metrics,
    run_grid,
    set_up,
    split_train_test,
    student_seed,
)
from helpers.data.report_figures import REPORT_TABLES, REPORT_TEXT
from helpers.exercises import check, hint
from helpers.explorers import explore_iris_study
from helpers.plots.flow_chart import plot_study_flow
from helpers.plots.study import plot_learning_curves, plot_predictions

set_up()

# %% tags=["facts"]
from helpers import RRandom, fit_snapshots
from lessons.facts import cited, stated

# %% [markdown]
# ## 1. The question and the plan
#
# The **iris** data describe 150 flowers, 50 from each of three species. Petals are the inner parts of the bloom, and sepals are the outer parts. All lengths are in centimetres.
#
# The data are in a data frame, a table with named columns. Each row has a number as its label. `.loc` picks rows by their labels.

# %%
iris = load_iris()
iris.loc[[1, 51, 101]]

# %% [markdown]
# Our response is `Petal.Width`. **How well can we predict it from the other four columns, for a flower that the model has never seen?**
#
# To find out, we hide some flowers from the model. Here is the plan, our version of the report's Figure 2.

# %%
fig, ax = plt.subplots(figsize=(9, 3))
plot_study_flow(ax)
plt.show()

# %% [markdown]
# The **training rows** take the upper path: the models learn from them. The **test rows** take the lower path: they are only predicted. No arrow leads from the test rows to the fitting. So the test error tells us what to expect for new flowers.
#
# ## 2. The split
#
# We draw 80% of the rows at random for training. A seed fixes the "random" choices. The report's seed is 918, and `split_train_test` draws the same rows as R does.

# %%
train, test = split_train_test(iris, train_fraction=0.8, seed=918)
pd.DataFrame(
    {"training": train["Species"].value_counts(), "test": test["Species"].value_counts()}
).sort_index()

# %% [markdown]
# `train["Species"]` is one column, and `.value_counts()` counts each value in it. (`.sort_index()` puts the rows in alphabetical order.) The draw takes no notice of species, so the counts are a little uneven. Every model below gets these same 120 training rows and 30 test rows.
#
# ## 3. A model to beat
#
# Always fit a simple model first. Ours is the line of lesson 01, now with one slope for each input. In the formula, the dot means "all the other columns". The fitted intercept and slopes are called its **coefficients**.

# %%
formula = "Petal.Width ~ ."
line = fit_linear(formula, train)
line.coefficients.round(3).to_frame("coefficient")

# %% [markdown]
# A model can't multiply a word, so `Species` has become two **dummies**. `Speciesversicolor` is 1 for a versicolor flower and 0 for any other. `Speciesvirginica` works in the same way, and a setosa has 0 in both. So four columns make $p = 5$ inputs.
#
# We can't score the models by $E$, the *sum* of squared errors, because a sum over 120 rows is naturally larger than a sum over 30. We use the **mean squared error**, or **MSE**, which is $E / n$. `model.predict(rows)` gives a prediction for each row.


# %%
def mse(model, rows):
    errors = rows["Petal.Width"] - model.predict(rows)
    return np.mean(errors**2)


line_mse = mse(line, test)
print(f"training MSE {mse(line, train):.4f}, test MSE {line_mse:.4f}")

# %% [markdown]
# The line is almost as good on new flowers as on those that it learned from. The unit of MSE is cm². Its square root, 0.17 cm, is the size of a typical miss.
#
# **The score to beat is 0.0276.**
#
# ## 4. Six networks
#
# Each network has one layer of sigmoid hidden units and a linear output, as in lesson 06. The report varies two settings:
#
# - **size**, the number of hidden units $q$: 10, 20 or 30;
# - **maxit**, the most iterations that training may take: 250 or 500.
#
# An iteration is one update of all the weights. The gradient comes from backpropagation, as in lesson 08. But R's `nnet` takes its steps by a method called **BFGS**, which uses earlier gradients to choose each step's direction and length. It needs no learning rate, and it lowers the loss much faster than gradient descent. Our `fit_network` does the same.

# %%
fit_network(formula, train, size=10, maxit=250, seed=918, standardize=False)

# %% [markdown]
# Here the seed fixes the random starting weights. `standardize=False` leaves the inputs in centimetres, as R does.
#
# "5-10-1" means 5 inputs, 10 hidden units and 1 output. Each hidden unit has 5 weights and a bias. The output has 10 weights and a bias. That makes 60 + 11 = 71, or in general (the report's equation 2.3)
#
# $$(p + 1)\,q + (q + 1)$$
#
# ### Exercise 10.1: weights and dummies
#
# How many weights does a network of size 15 have on these data? How many would it have if `Species` held five species in place of three?

# %% exercise="10.1"
weights_at_15 = (5 + 1) * 15 + (15 + 1)  # SOLUTION
with_five_species = (7 + 1) * 15 + (15 + 1)  # SOLUTION

# %%
check("10.1", weights_at_15, with_five_species)

# %% [markdown]
# Now all six. We keep them in a dictionary, under names such as `"20/250"` for size 20 and maxit 250. A set of all combinations like this is called a **grid**.

# %%
nets = {}
for maxit in [250, 500]:
    for size in [10, 20, 30]:
        net = fit_network(formula, train, size=size, maxit=maxit, seed=918, standardize=False)
        nets[f"{size}/{maxit}"] = net

# %% [markdown]
# Every fit uses the same seed. So 10/500 starts from the same weights as 10/250, takes the same steps, and then goes on for 250 more.
#
# Here is the report's **Table 5**, with one row for each network. `list(nets)` gives the names, and `nets.values()` the networks. The last column quotes the loss that the report prints there.
#
# > **Expect the two losses to differ.** After hundreds of iterations, a network depends on tiny details of how a computer rounds. The pattern almost always stays the same. We return to this in section 6, and lesson 11 explains the cause.

# %% tags=["varies"]
table_5 = pd.DataFrame(index=list(nets))
table_5["weights"] = [len(net.weights) for net in nets.values()]
table_5["converged"] = [net.converged for net in nets.values()]
table_5["loss E"] = [net.loss for net in nets.values()]
table_5["training MSE"] = table_5["loss E"] / len(train)
table_5["E in the report's table"] = REPORT_TABLES["loss"]
table_5.round(4)

# %% [markdown]
# A network has **converged** when training stops by itself, because no step lowers the loss any more. `False` means that `maxit` stopped it first. (R writes this as `convergence = 1`.)
#
# Every network fits the training rows better than the line, whose MSE was 0.0270. At each size, more iterations give a smaller loss. Notice also that sizes 20 and 30 have more weights than there are training rows.
#
# Before you go on: which network will predict the test flowers best? Will it beat the line? Write down your guess.

# %% tags=["facts"]
stated("0.17", np.sqrt(line_mse))
assert list(table_5["weights"]) == [71, 141, 211] * 2
assert (table_5["training MSE"] < mse(line, train)).all()
assert np.allclose(table_5["training MSE"], [mse(net, train) for net in nets.values()])
assert all(nets[f"{q}/500"].loss < nets[f"{q}/250"].loss for q in (10, 20, 30))

# %% [markdown]
# ## 5. Predicting the test flowers
#
# We put each network's predictions beside the actual widths. A list of names in square brackets picks several columns. `nets.items()` gives each name together with its network.

# %% tags=["varies"]
actual = test["Petal.Width"]
predictions = test[["Species", "Petal.Width"]].copy()
for name, net in nets.items():
    predictions[name] = net.predict(test)
predictions.round(3)

# %% [markdown]
# Read across row 1, and then across row 120 or 132. In some rows the six networks agree. In others they are far apart. A picture shows this more quickly, so here is the report's **Figure 3**.

# %%
fig, axes = plt.subplots(2, 3, figsize=(10, 6.5), sharex=True, sharey=True)
for ax, name in zip(axes.flat, nets, strict=True):  # Pair each panel with a name.
    first = name == "10/250"
    plot_predictions(
        ax, actual, predictions[name], test["Species"], name="width (cm)", legend=first
    )
    ax.set_title(name)
    ax.label_outer()
plt.show()

# %% [markdown]
# A perfect prediction lies on the dashed line. Setosa and versicolor mostly stay near it. The large misses are nearly all virginica, and they are usually larger in the lower row, where training went on for longer.
#
# Some predictions are impossible. The report's text finds a width of −0.369 cm for row 42, and −2.079 cm for row 109. A linear output can give any number, and nothing tells the network that a petal's width must be positive.
#
# ### Row 132
#
# For this flower, which is 2 cm wide, the report's six predictions run from −0.427 to 4.034 cm. What is special about it?

# %%
print("Sepal length of row 132:", test.loc[132, "Sepal.Length"])
print("Longest sepal in training:", train["Sepal.Length"].max())

# %% [markdown]
# It lies beyond the training rows, so this is extrapolation, as in lesson 01. The loss counts only the training rows. Where there are none, a network may do anything, and each one does something different.
#
# One wild prediction can decide a whole score. Row 109 is 1.8 cm wide, and the report's 20/500 predicts −2.079. The error is 3.879, and its square is 15.05. Divided by 30 rows, that adds 0.50 to the test MSE. The report's whole test MSE for this network is 0.8762, so one flower makes 57% of it.
#
# ### Exercise 10.2: one flower's share
#
# Row 120 is 1.5 cm wide, and the report's 30/500 predicts 6.391. That network's test MSE is 1.8481. How much does this row add to the MSE (two decimals)? What percentage of the MSE is that (a whole number)?

# %% exercise="10.2"
added_to_mse = (1.5 - 6.391) ** 2 / 30  # SOLUTION
percent_of_mse = 100 * added_to_mse / 1.8481  # SOLUTION

# %%
check("10.2", added_to_mse, percent_of_mse)

# %% tags=["facts"]
cited("−0.369 −2.079 −0.427 4.034 0.8762 6.391 1.8481")
stated("1.8 1.5 2", actual[109], actual[120], actual[132])
stated("3.879 15.05 0.50 57", 1.8 + 2.079, 3.879**2, 3.879**2 / 30, 100 * 3.879**2 / 30 / 0.8762)
squares = predictions[list(nets)].sub(actual, axis=0) ** 2
assert squares[test["Species"] == "virginica"].sum().sum() > 0.5 * squares.sum().sum()
assert squares.filter(like="/500").sum().sum() > squares.filter(like="/250").sum().sum()
spread = predictions[list(nets)].std(axis=1)
assert spread[1] < 0.2 < spread[132]

# %% [markdown]
# ## 6. Scoring the networks
#
# The report uses six scores. Each is made from the errors, actual minus predicted.
#
# | Score | What it is | Best value |
# |---|---|---|
# | **ME** | the mean error; negative if the model predicts too high on average | 0 |
# | **MAE** | the mean of the errors without their signs, in cm | 0 |
# | **MSE** | the mean of the squared errors, in cm² | 0 |
# | **RMSE** | the square root of the MSE, in cm | 0 |
# | **MAPE** | like MAE, but each error is a percentage of the actual value | 0 |
# | **R²** | 1 − MSE ÷ (the MSE of always predicting these rows' mean) | 1 |
#
# `regression_metrics` calculates all six. This is the report's **Table 6**, and we add the line. `scores` is built like a list comprehension, but it is a dictionary. `.T` swaps a table's rows and columns.

# %% tags=["varies"]
models = {**nets, "line": line}  # All of nets, and one more.
scores = {name: regression_metrics(actual, model.predict(test)) for name, model in models.items()}
table_6 = pd.DataFrame(scores).T
table_6.round(4)

# %% [markdown]
# How was your guess? In the report, the best network is 20/250, with an MSE of 0.0737, so **all six lose to the line.** Two of the report's networks even have a negative R²: they are worse than giving every flower the mean width.
#
# Compare the first two columns. ME is nearer to zero than MAE, because misses above and below cancel. The report points out that its class's handout calculates `mean(error)` and calls it MAE. That is an easy slip, and it makes a model look better than it is.
#
# ### Do we get the report's digits?
#
# The report gives its test MSEs twice, in its text and in its printed table, and the two differ. The next cell quotes both beside ours. `.drop("line")` leaves out that row.

# %% tags=["varies"]
beside = pd.DataFrame({"this computer": table_6["MSE"].drop("line").round(4)})
beside["the report's text"] = REPORT_TEXT["test_mse"]
beside["the report's Table 6"] = REPORT_TABLES["test_mse"]

same = np.allclose(beside["this computer"], beside["the report's text"])
print("This computer gives", "the digits of the report's text." if same else "digits of its own.")
beside

# %% [markdown]
# On a usual Linux PC, both R and our code give the figures of the text. Another computer may give others, and they are no less correct. From here on, "the report's" figures are those of its text.
#
# ### Error by species
#
# Which species is hardest to predict? We look at 20/250. `.abs()` drops the signs, and `.groupby(...).mean()` takes a mean for each species.

# %% tags=["varies"]
misses = (actual - predictions["20/250"]).abs()
by_flower = pd.DataFrame({"width": actual, "MAE": misses, "MAPE": 100 * misses / actual})
by_flower.groupby(test["Species"], observed=True).mean().round(4)

# %% [markdown]
# The two scores disagree. In the report, setosa's MAE is only 0.1123 cm, but its MAPE is 58.58%. Virginica's MAE is larger, 0.2833 cm, but its MAPE is 15.31%.
#
# The first column tells you why. A miss of 0.1 cm is 50% of a petal that is 0.2 cm wide, and only 5% of one that is 2 cm wide. So MAPE mostly measures the setosa flowers, and it can put the models in a different order. On a common scale (Lewis's), a MAPE from 20% to 50% is "reasonable", and a higher one is "inaccurate". The report's networks run from 26.16% to 60.39%. But with widths so near zero, MSE is the safer guide, and we keep to it.

# %% tags=["facts"]
cited("0.0737 0.1123 58.58 0.2833 15.31 26.16 60.39")
stated("50 5", 100 * 0.1 / 0.2, 100 * 0.1 / 2)
stated("0.1 0.2", *np.sort(actual.unique())[:2])
assert (REPORT_TEXT["test_mse"] > line_mse).all()
assert (REPORT_TEXT["test_mse"] > np.var(actual)).sum() == 2
assert (table_6["ME"].abs() < table_6["MAE"]).all()
assert by_flower.groupby(test["Species"], observed=True)["MAPE"].mean().idxmax() == "setosa"

# %% [markdown]
# ## 7. Overfitting
#
# The networks won on the training rows and lost on the test rows. The report's **Table 7** puts the two errors side by side, with their ratio.

# %% tags=["varies"]
table_7 = pd.DataFrame(index=list(models))
table_7["training MSE"] = [mse(model, train) for model in models.values()]
table_7["test MSE"] = table_6["MSE"]
table_7["test MAPE"] = table_6["MAPE"]
table_7["test / training"] = table_7["test MSE"] / table_7["training MSE"]
table_7.round(4)

# %% [markdown]
# The line's ratio is about 1. The networks' ratios are far larger: in the report, 30/500 is almost 360 times worse on new flowers than on its training flowers. What has it learned? Look at these two training rows.

# %%
train.loc[[125, 145]]

# %% [markdown]
# Their inputs are the same, but their widths differ by 0.4 cm. So a petal's width is partly a pattern, which the inputs can tell us, and partly chance, which they can't. The chance part is called **noise**.
#
# The loss does not know which part is which. Once the pattern is learned, the only way to lower the loss is to bend the network towards each training flower's noise. With 211 weights for 120 rows, it has plenty of ways to bend. But a new flower has different noise, and it lands somewhere on those bends.
#
# > **Key idea.** A model **overfits** when it learns the noise of its training rows. Its training error falls while its error on new rows rises. So a small training error does not show that a model is good.
#
# ### Exercise 10.3: the ratio
#
# Write a function for the last column of Table 7. It gets two arrays of errors (actual minus predicted), which have different lengths. It returns the test MSE divided by the training MSE.


# %% exercise="10.3"
def error_ratio(train_errors, test_errors):
    return np.mean(test_errors**2) / np.mean(train_errors**2)  # SOLUTION


# %%
check("10.3", error_ratio)

# %% tags=["facts"]
stated("0.4", train.loc[145, "Petal.Width"] - train.loc[125, "Petal.Width"])
assert train.loc[125].drop("Petal.Width").equals(train.loc[145].drop("Petal.Width"))
assert table_7["test / training"].drop("line").median() > 3

# %% [markdown]
# ### Exercise 10.4: the whole grid
#
# Write the experiment as one function. For every size in `sizes` and every maxit in `maxits`, fit a network to `train_rows`, with the given `seed` and `standardize=False`. Return a dictionary from names such as `"20/250"` to that network's MSE on `test_rows`. You may use `formula` and `mse` from above.


# %% exercise="10.4"
def grid_errors(train_rows, test_rows, sizes, maxits, seed):
    # BEGIN SOLUTION
    errors = {}
    for maxit in maxits:
        for size in sizes:
            net = fit_network(formula, train_rows, size, maxit=maxit, seed=seed, standardize=False)
            errors[f"{size}/{maxit}"] = mse(net, test_rows)
    return errors
    # END SOLUTION


# %%
check("10.4", grid_errors)

# %% [markdown]
# ## 8. Learning curves
#
# When does the overfitting begin? We try every maxit from 10 to 500, in steps of 10. That makes 150 networks. `run_grid` is quick about it: it trains each size once, and keeps a copy of the weights at every maxit on the way.

# %%
sizes, maxits = [10, 20, 30], range(10, 501, 10)
curves = run_grid(formula, train, test, sizes, maxits, seeds=[918], standardize=False)
curves = curves[["size", "maxit", "train_mse", "test_mse"]]
curves.head(6).round(4)

# %% [markdown]
# `.head(6)` shows the first six rows. A plot of error against iterations is called a **learning curve**. Before you run the next cell, sketch the two curves that you expect: one for the training rows and one for the test rows.

# %%
fig, axes = plt.subplots(1, 3, figsize=(11, 4), sharey=True)
for ax, size in zip(axes, sizes, strict=True):
    one_size = curves[curves["size"] == size]  # A mask picks rows, as in an array.
    plot_learning_curves(ax, one_size, line_mse, [250, 500], ylabel="MSE, cm²", legend=size == 10)
    ax.set_title(f"size {size}")
    ax.label_outer()
plt.show()

# %% [markdown]
# This is the report's **Figure 4**. The vertical axis has a **log scale**: equal distances stand for equal *factors*, so a rise to ten times the error is equally tall anywhere. That lets us see small and large errors together.
#
# The training error only goes down. The test error goes down at first, while the network learns the pattern, and dips below the line's dotted level. Then it turns and climbs, while the network learns the noise. The dashed lines mark 250 and 500: both are long after the turn.
#
# ### Explore: stop the training anywhere
#
# On the left are one network's learning curves. On the right are its predictions for the test flowers, at the maxit that you choose.

# %%
explore_iris_study()

# %% [markdown]
# **Predict, then try.**
#
# 1. What does the network predict at maxit 0? Move maxit slowly from 0 to 500. Which species leaves the dashed line most?
# 2. Set size to 30 and maxit to 30, and try seeds 1 to 5. Then do the same at maxit 500. When does the seed matter more?
# 3. Go back to seed 918, with maxit 500. Will size 2 overfit as badly as size 30? And size 1?
#
# <details><summary>What you should find</summary>
#
# 1. At 0 the weights are random, and the points do not follow the dashed line. By 20 the points lie along the dashed line. Later, virginica flies away.
# 2. At 500. After 30 iterations all five test MSEs are near 0.02, because all have learned the same pattern. Later each one bends in its own way.
# 3. No. Size 2 has only 15 weights, and stays near the line's error. Size 1 gets stuck with this seed, and predicts one width for every flower. Both of its errors are large, which is called **underfitting**.
#
# </details>

# %% tags=["facts"]
assert (curves.groupby("size")["train_mse"].diff().dropna() <= 0).all()
assert (curves.query("maxit == 30")["test_mse"] < line_mse).all()
assert (curves.query("maxit == 500")["test_mse"] > line_mse).all()
five = run_grid(formula, train, test, [30], [30], range(1, 6), standardize=False)
stated("0.02 0.02", five["test_mse"].min(), five["test_mse"].max())
one, two = (fit_network(formula, train, q, maxit=500, seed=918, standardize=False) for q in (1, 2))
assert np.ptp(one.predict(test)) < 0.01 and mse(two, test) < 1.5 * line_mse

# %% [markdown]
# ## 9. When to stop
#
# The test curves are lowest near their start, so we search the first 50 iterations for each size's lowest point. `.idxmin()` gives the label of the row with the smallest value.

# %%
early = curves[curves["maxit"] <= 50]
best_labels = early.groupby("size")["test_mse"].idxmin()
early.loc[best_labels].set_index("size").round(4)

# %% [markdown]
# The report searches all 500 iterations, and finds the same three rows. After only 20 or 30 iterations, every size beats the line's 0.0276. Ending the training before it learns the noise is called **early stopping**.
#
# May we now announce a network with a test MSE of 0.0191?
#
# No, and the report says so too. We *chose* that maxit by looking at the test rows. The smallest of many scores is partly good and partly lucky, and the luck belongs to these 30 flowers. It is like taking the same exam many times and reporting only your best mark. Our choice was the arrow that the flow chart must not have: from the test rows to the fitting.
#
# The honest way needs a third set. We take 30 of the training rows and keep them for *choosing*. They are called **validation rows**. The network learns from the other 90. We try size 10, with nine values of maxit.

# %%
fitting, validation = split_train_test(train, train_fraction=0.75, seed=918)
tried = run_grid(formula, fitting, validation, [10], range(10, 91, 10), [918], standardize=False)

# run_grid names its second error "test_mse", but here it comes from the validation rows.
chosen = tried.loc[tried["test_mse"].idxmin(), "maxit"]
print("The validation rows choose maxit", chosen)

# %% [markdown]
# Only now do we use the test rows, and only once.

# %%
stopped = fit_network(formula, fitting, size=10, maxit=chosen, seed=918, standardize=False)
print(f"test MSE {mse(stopped, test):.3f}")

# %% [markdown]
# This is much better than 10/250 or 10/500. But it is not as good as the score that we found by looking at the test rows, and it does not beat the line. Thirty validation rows are few, so their choice is rough. Lesson 13 shows steadier ways to choose. Still, this is a number that we may report.
#
# ### Exercise 10.5: an honest stop
#
# `curve` is a data frame with the columns `maxit`, `train_mse`, `validation_mse` and `test_mse`. Return two numbers: the maxit that you should choose, and the error that you should then report for new rows.


# %% exercise="10.5"
def honest_stop(curve):
    # BEGIN SOLUTION
    label = curve["validation_mse"].idxmin()
    return curve.loc[label, "maxit"], curve.loc[label, "test_mse"]
    # END SOLUTION


# %%
check("10.5", honest_stop)

# %% tags=["facts"]
assert list(early.loc[best_labels, "maxit"]) == [30, 20, 30]
stated("0.0191", early["test_mse"].min())
assert line_mse < mse(stopped, test) < table_6.loc[["10/250", "10/500"], "MSE"].min() / 2
# The choice and its digits must survive changes 100 times larger than a last bit.
for trial in range(1, 11):
    moved = RRandom(918).uniform(71, -0.7, 0.7) + RRandom(trial).uniform(71, -1e-14, 1e-14)
    twins = fit_snapshots(
        formula, fitting, 10, list(tried["maxit"]), initial_weights=moved, standardize=False
    )
    assert (
        np.argmin([mse(twin, validation) for twin in twins.values()]) == tried["test_mse"].argmin()
    )
    assert f"{mse(twins[chosen], test):.3f}" == f"{mse(stopped, test):.3f}"

# %% [markdown]
# ## 10. Conclusions
#
# Section 5.1 of the report concludes that:
#
# - of the six networks, 20/250 is the best and 30/500 is the worst;
# - going from 250 to 500 iterations lowers the training error and raises the test error, which is overfitting;
# - all six lose to the line, although a network that stops early can do well.
#
# Does your computer agree?

# %% tags=["varies"]
six = table_6["MSE"].drop("line")
worse = sum(six[f"{size}/500"] > six[f"{size}/250"] for size in sizes)
print(f"The best network is {six.idxmin()}, and the worst is {six.idxmax()}.")
print(f"Longer training raised the test MSE at {worse} of the 3 sizes.")
print(f"The line beats {(six > line_mse).sum()} of the 6 networks.")

# %% [markdown]
# The first sentence often changes from one computer to another. The last one hardly ever does. Lesson 11 measures which conclusions you can rely on.
#
# None of this makes networks bad models. Petal width follows its inputs almost in a straight line, so there is little left for a network to find, and 120 rows are very few. In lesson 13 you will meet data on which a network wins clearly.
#
# ### Challenge 10.6: smaller networks
#
# The report's smallest network has 71 weights. Draw Figure 4 again for sizes 2, 3 and 5. Do they overfit too? Write two sentences of advice on `size` and `maxit` for someone with 120 rows.

# %% exercise="10.6"
# BEGIN SOLUTION
small = run_grid(formula, train, test, [2, 3, 5], maxits, seeds=[918], standardize=False)
fig, axes = plt.subplots(1, 3, figsize=(11, 4), sharey=True)
for ax, (units, curve) in zip(axes, small.groupby("size"), strict=True):
    plot_learning_curves(ax, curve, line_mse, ylabel="MSE, cm²", legend=units == 2)
    ax.set_title(f"size {units}")
    ax.label_outer()
plt.show()
# The test error still turns upwards, but it climbs far less: a few weights can't bend much.
# With few rows, start with a small network. Choose size and maxit on validation rows.
# END SOLUTION

# %% tags=["facts"]
assert small.query("maxit == 500")["test_mse"].median() < six.filter(like="/500").median() / 2

# %% [markdown]
# ## Check your understanding
#
# Choose an answer, and then click it.
#
# **1. Network A has a training MSE of 5 and a test MSE of 90. Network B has 20 and 25. Which should predict new rows?**
#
# <details><summary>A, because it has learned more.</summary>
#
# **No.** Much of what A has learned is the noise of its training rows. That is of no use for new rows.
#
# </details>
# <details><summary>B, because its test MSE is smaller.</summary>
#
# **Yes.** The test rows stand for new rows. Before you use B, compare it with a line too.
#
# </details>
# <details><summary>Neither, because both have a larger test MSE than training MSE.</summary>
#
# **No.** A small gap is normal. A model nearly always does a little better on the rows that it learned from.
#
# </details>
#
# **2. Our networks did not converge. Would a maxit of 5,000 give better predictions?**
#
# <details><summary>Yes, because training was not finished.</summary>
#
# **No.** Converging is about the training loss only. The test error was already rising long before 250.
#
# </details>
# <details><summary>It would change nothing.</summary>
#
# **No.** That is true only of a network that has converged. These would go on changing.
#
# </details>
# <details><summary>Probably not: the loss would fall, and the test error would stay high or rise.</summary>
#
# **Yes.** The pattern was learned in about 30 iterations. What is left to learn is mostly noise.
#
# </details>
#
# **3. You try 150 networks, and report the smallest test MSE. What is wrong?**
#
# <details><summary>Nothing, because no network was trained on the test rows.</summary>
#
# **No.** Choosing is a kind of fitting too. The test rows picked the winner.
#
# </details>
# <details><summary>The number is probably smaller than the error on new rows will be.</summary>
#
# **Yes.** The winner was partly lucky on those rows. Choose on validation rows, and test once.
#
# </details>
# <details><summary>You should have chosen by the smallest training MSE.</summary>
#
# **No.** That always picks the longest training, which overfits most.
#
# </details>

# %% [markdown]
# ## Recap
#
# - Judge a model on rows that it has not seen, and compare it with a simple model.
# - More iterations lower the training error, and more hidden units usually do. The test error falls at first, and then rises. That is overfitting.
# - An overfitted network is wildest where it has few training rows, and one wild prediction can decide the MSE.
# - On iris, the report's six networks lose to the line. Stopping early removes most of the harm.
# - Training rows fit, validation rows choose, and test rows judge.
#
# ## Terms
#
# | English | Indonesian | Meaning |
# |---|---|---|
# | training rows | data latih | the rows that a model learns from |
# | validation rows | data validasi | the rows used to choose settings |
# | test rows | data uji | the rows kept for the final score |
# | size | banyaknya neuron tersembunyi | the number of hidden units |
# | maxit | batas iterasi | the most iterations allowed |
# | converged | konvergen | training stopped by itself |
# | grid | kombinasi pengaturan | all combinations of some settings |
# | noise | derau | the part of the response that the inputs can't tell us |
# | overfitting | overfitting, terlalu pas | learning the noise of the training rows |
# | underfitting | underfitting, kurang pas | failing to learn even the pattern |
# | learning curve | kurva pembelajaran | error plotted against iterations |
# | log scale | skala logaritmik | an axis on which equal distances are equal factors |
# | early stopping | penghentian dini | ending the training before it overfits |
#
# ## In R
#
# Lines that start with `#>` show what R prints. These short runs give the same digits on any computer. For the report's six networks, use `maxit = c(250, 500)`.
#
# ```r
# library(nnet)
# set.seed(918)
# drawn <- sample(150, 120)
# train <- iris[drawn, ]
# test <- iris[-drawn, ]
#
# mse <- function(model, rows) mean((rows$Petal.Width - predict(model, rows))^2)
# line <- lm(Petal.Width ~ ., train)
# round(c(mse(line, train), mse(line, test)), 4)
# #> [1] 0.0270 0.0276
#
# results <- expand.grid(size = c(10, 20, 30), maxit = c(10, 20))
# for (r in 1:nrow(results)) {
#   set.seed(918)  # Before every fit. Without linout, the output stays below 1.
#   net <- nnet(Petal.Width ~ ., train, size = results$size[r], maxit = results$maxit[r],
#               linout = TRUE, trace = FALSE)
#   results$train_mse[r] <- mse(net, train)
#   results$test_mse[r] <- mse(net, test)
# }
# round(results, 4)
# #>   size maxit train_mse test_mse
# #> 1   10    10    0.0434   0.0349
# #> 2   20    10    0.0373   0.0401
# #> 3   30    10    0.0392   0.0271
# #> 4   10    20    0.0300   0.0250
# #> 5   20    20    0.0280   0.0204
# #> 6   30    20    0.0279   0.0206
# ```

# %% [markdown]
# ## Your own numbers
#
# Type your student number between the quotes. It is turned into a seed, which gives you a split and starting weights of your own.

# %%
student_number = "F1F000000"

my_seed = student_seed(student_number)
my_train, my_test = split_train_test(iris, train_fraction=0.8, seed=my_seed)
print("Your seed:", my_seed)

# %% [markdown]
# Use `my_train` and `my_test`, and give each MSE to four decimals. Find:
#
# 1. the row numbers of your first five test rows (`my_test.head(5)` shows them);
# 2. how many of your test rows belong to each species;
# 3. the line's training MSE and test MSE;
# 4. the training MSE and test MSE of six networks: sizes 10, 20 and 30, at maxit 10 and 20. Fit each with `seed=my_seed` and `standardize=False`.
#
# Does any of your networks beat your line?
#
# Why do we stop so early? After 20 iterations, computers still agree on these digits, in Python and in R, so your lecturer can check them. After 250 they do not. Lesson 11 shows why.
