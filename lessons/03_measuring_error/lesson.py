# %% [markdown]
# # 03 · Measuring error
#
# **Time:** about 60 minutes. **Before this:** lesson 02. **Bring:** a pencil and paper.
#
# Our line scored 0.0276 on the test flowers. Is that good? How would you explain it to a gardener? There are several ways to turn many errors into one number. Each answers a different question, and each can mislead you.
#
# After this lesson you can:
#
# - calculate ME, MAE, MSE, RMSE, MAPE and R², and say what each one means;
# - notice when a score looks better or worse than the model really is;
# - explain why two scores can choose different winners.
#
# The scores, and the traps that come with them, are those of "the report", a 2026 machine-learning practicum report from Universitas Bengkulu (its sections 2.9 and 4.6).

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from helpers import fit_linear, load_iris, regression_metrics, set_up, split_train_test
from helpers.exercises import check, hint
from helpers.explorers import explore_metrics
from helpers.plots.classes import scatter_classes

set_up()

# %% tags=["facts"]
from lessons.facts import cited, stated

# %% [markdown]
# ## 1. Four flowers
#
# We start with four made-up flowers, so that you can follow every step. Here are their petal widths in cm, and some model's predictions. As always, an error is *actual minus predicted*.

# %%
actual = np.array([0.2, 1.0, 1.6, 2.0])
predicted = np.array([0.3, 0.9, 2.0, 1.6])
errors = actual - predicted
errors

# %% [markdown]
# Two predictions miss by 0.1 cm, and two by 0.4 cm. A rule that turns such a list into one score is called a **metric**.
#
# ### The mean error, ME
#
# The simplest metric is the mean of the errors. Before you run the next cell: what will it be?

# %%
print(f"ME = {errors.mean():z.2f} cm")

# %% [markdown]
# Zero, although every prediction is wrong. The signs cancel. So the **mean error** does not tell us how *large* the errors are. It tells us which way the model leans. A negative ME means that the predictions are too high on average, and a positive ME that they are too low.
#
# $$\text{ME} = \frac{1}{n}\sum_{r=1}^{n} (y_r - \hat{y}_r)$$
#
# ### The mean absolute error, MAE
#
# To stop the cancelling, drop the signs first. A number without its sign is its **absolute value**, written with two bars: $|{-0.4}| = 0.4$. The mean of 0.1, 0.1, 0.4 and 0.4 is 0.25. This is the **mean absolute error**, the report's equation 2.10:
#
# $$\text{MAE} = \frac{1}{n}\sum_{r=1}^{n} |y_r - \hat{y}_r|$$
#
# In NumPy, `np.abs` drops the signs.

# %%
mae = np.abs(errors).mean()
print(f"MAE = {mae:.2f} cm")

# %% [markdown]
# This is the one for the gardener: "On average, we miss by a quarter of a centimetre."
#
# > **A slip to learn from.** The report starts from example code that was given in class. That code calls `mean(error)` the MAE. The report notices this and corrects it. For one network, its text gives −0.0543 for `mean(error)`, while the real MAE is 0.2651 cm, nearly five times the size. The minus sign is the clue: an MAE can never be negative.
#
# ### Exercise 3.1: ME and MAE
#
# You will follow each step on data of your own. In this made-up example, an app predicts four bus journeys.
#
# | journey | 1 | 2 | 3 | 4 |
# |---|---|---|---|---|
# | **actual minutes** | 15 | 10 | 25 | 50 |
# | **predicted minutes** | 18 | 9 | 30 | 49 |
#
# On paper, find the four errors, and type them as a list. Then find ME and MAE, to one decimal.

# %% tags=["facts"]
cited("−0.0543 0.2651")
assert 4.5 < 0.2651 / 0.0543 < 5

# %% exercise="3.1"
bus_errors = [-3, 1, -5, 1]  # SOLUTION
bus_me = -6 / 4  # SOLUTION
bus_mae = 10 / 4  # SOLUTION

# %%
check("3.1", bus_errors, bus_me, bus_mae)

# %% [markdown]
# ## 2. Squares: MSE and RMSE
#
# Squaring also removes the signs. Our four squares are 0.01, 0.01, 0.16 and 0.16, so $E = 0.34$. Divide by the number of rows, and you have the **mean squared error**, the report's equation 2.8. In lesson 02 we called it "$E$ per row".
#
# $$\text{MSE} = \frac{1}{n}\sum_{r=1}^{n} (y_r - \hat{y}_r)^2 = \frac{E}{n}$$
#
# Its unit is cm², which is hard to picture. A square root brings it back to cm. That gives the **root mean squared error**, equation 2.9:
#
# $$\text{RMSE} = \sqrt{\text{MSE}}$$
#
# Read the name backwards, and you have the steps: errors, square, mean, root. `np.mean(a)` is the same as `a.mean()`, and `np.sqrt` takes the root.

# %%
mse = np.mean(errors**2)
rmse = np.sqrt(mse)
print(f"MSE = {mse:.3f} cm²    RMSE = {rmse:.3f} cm")

# %% [markdown]
# RMSE and MAE are both in cm, so why keep both? Compare two models. One misses every flower by 0.25 cm. The other is perfect three times, and then misses by a whole centimetre. Will the two metrics agree on which is better?

# %%
steady = np.array([0.25, 0.25, 0.25, 0.25])
one_big = np.array([0, 0, 0, 1.0])
for misses in [steady, one_big]:
    print(f"MAE {np.abs(misses).mean():.2f}    RMSE {np.sqrt(np.mean(misses**2)):.2f}")

# %% [markdown]
# MAE sees no difference. RMSE is twice as large for the second model, because an error 4 times as long has a square 16 times as large.
#
# RMSE is never below MAE, and they are equal only when all the errors have the same size. So **an RMSE far above the MAE warns of a few large errors**.
#
# ### Exercise 3.2: MSE and RMSE
#
# Find both for the bus journeys, on paper. Both are whole numbers.

# %% tags=["facts"]
stated("0.01 0.01 0.16 0.16 0.34", errors**2, np.sum(errors**2))

# %% exercise="3.2"
bus_mse = (9 + 1 + 25 + 1) / 4  # SOLUTION
bus_rmse = bus_mse**0.5  # SOLUTION

# %%
check("3.2", bus_mse, bus_rmse)

# %% [markdown]
# ## 3. Percentages: MAPE
#
# Is a miss of 0.1 cm large? On a petal 1.0 cm wide it is 10%. On a petal 0.2 cm wide it is 50%. So let us divide each error by its *actual* value.

# %%
percentages = 100 * np.abs(errors / actual)
percentages

# %% [markdown]
# Their mean is the **mean absolute percentage error**, equation 2.11:
#
# $$\text{MAPE} = \frac{100\%}{n}\sum_{r=1}^{n} \left|\frac{y_r - \hat{y}_r}{y_r}\right|$$

# %%
mape = percentages.mean()
print(f"MAPE = {mape:.2f}%")

# %% [markdown]
# MAPE has no unit, so people like to grade it. The report uses the bands of Lewis (1982), from a book on business forecasting. Our four predictions count as "reasonable".
#
# | MAPE | Band | In Indonesian |
# |:--|:--|:--|
# | under 10% | very good | sangat baik |
# | 10% to 20% | good | baik |
# | 20% to 50% | reasonable | layak |
# | over 50% | inaccurate | tidak akurat |
#
# ### Exercise 3.3: MAPE
#
# Find the MAPE of the bus journeys on paper, in per cent (so write 40 for 40%). Then give its band in quotes, such as `"reasonable"`.

# %% exercise="3.3"
bus_mape = (20 + 10 + 20 + 2) / 4  # SOLUTION
bus_band = "good"  # SOLUTION

# %%
check("3.3", bus_mape, bus_band)

# %% [markdown]
# ### The trouble near zero
#
# Look at the four percentages again. The largest comes from one of the *smallest* errors, because it is divided by a small width. Let us keep all four errors as they are, and only make the first petal narrower. What will happen to MAPE?

# %%
for narrowest in [0.2, 0.1, 0.01, 0.001]:
    widths = np.array([narrowest, 1.0, 1.6, 2.0])
    print(f"first petal {narrowest} cm: MAPE = {100 * np.abs(errors / widths).mean():.0f}%")

# %% [markdown]
# It grows without limit, although no miss has become any longer. At exactly 0 we would divide by zero, so MAPE is **undefined**: it has no value at all. Treat the bands as a rough guide, and only for a response that stays well away from zero.
#
# ## 4. Better than what? R²
#
# A score means little until we compare it with something. The simplest model ignores the inputs, and predicts the mean for every flower. A simple model that we compare others with is called a **baseline**.
#
# The mean of our four widths is 1.2 cm. Here is the baseline's sum of squared errors, beside our model's.

# %%
baseline_sum = np.sum((actual - actual.mean()) ** 2)
model_sum = np.sum(errors**2)
print(f"baseline: {baseline_sum:.2f}    model: {model_sum:.2f}")

# %% [markdown]
# Of the baseline's 1.84, our model leaves 0.34. That is 18%, so it has removed the other 82%. The share that is removed is called **R²** ("R squared"), equation 2.12. The name has nothing to do with the R language.
#
# $$R^2 = 1 - \frac{\sum_{r} (y_r - \hat{y}_r)^2}{\sum_{r} (y_r - \bar{y})^2}$$

# %%
r2 = 1 - model_sum / baseline_sum
print(f"R² = {r2:.3f}")

# %% [markdown]
# A perfect model has R² = 1, and the baseline has R² = 0. This is the only one of our six metrics where larger is better. People often say that the model "explains" 82% of the variation.
#
# Can R² be below zero? Try a model that always predicts 2 cm.

# %%
always_two = 1 - np.sum((actual - 2.0) ** 2) / baseline_sum
print(f"R² = {always_two:.3f}")

# %% [markdown]
# Yes. Despite its name, R² is not the square of anything here. **A negative R² means that the model is worse than predicting the mean.** It does happen: the report's text gives −0.4722 and −2.1054 for two of its networks.
#
# ### Exercise 3.4: beat another baseline
#
# R² compares a model with the mean. The same idea works for any other model, a *rival*, and the result is called a *skill score*. Write `skill`. It gets three arrays: the actual values, your predictions, and the rival's predictions. Return the share of the rival's squared error that your predictions remove: 1 if yours are perfect, and 0 if they are just as good as the rival's.

# %% tags=["facts"]
stated("1.2 18 82", actual.mean(), 100 * model_sum / baseline_sum, 100 * r2)
cited("−0.4722 −2.1054")


# %% exercise="3.4"
def skill(values, yours, rivals):
    return 1 - np.sum((values - yours) ** 2) / np.sum((values - rivals) ** 2)  # SOLUTION


# %%
check("3.4", skill)

# %% [markdown]
# ## 5. All six at once
#
# The course's `regression_metrics` calculates all six. Give it the actual values *first*. We compare it with our own results.

# %%
scores = regression_metrics(actual, predicted)
print("the same as ours:", np.allclose(scores, [errors.mean(), mae, mse, rmse, mape, r2]))

# %% [markdown]
# When a metric is undefined, you get **NaN** ("not a number"), and a note that says why. The others still work. Here the first actual value is 0.

# %%
regression_metrics([0.0, 1.0, 1.6, 2.0], predicted).round(3)

# %% [markdown]
# ### Exercise 3.5: mend the function
#
# This function should return MAE, RMSE and MAPE (in per cent). It runs with no error message, and its results look believable. But each of its three formulas has one slip. Find them and correct them.


# %% exercise="3.5"
def three_metrics(values, guesses):
    misses = values - guesses
    absolute = np.mean(np.abs(misses))  # STARTER: absolute = np.abs(np.mean(misses))
    root = np.sqrt(np.mean(misses**2))  # STARTER: root = np.mean(np.sqrt(misses**2))
    shares = np.abs(misses / values)  # STARTER: shares = np.abs(misses / guesses)
    return absolute, root, 100 * np.mean(shares)


# %%
check("3.5", three_metrics)

# %% [markdown]
# ## 6. Scoring the iris line
#
# Now for real flowers. We fit lesson 02's line again, and score it on both sets of rows.

# %%
train, test = split_train_test(load_iris(), train_fraction=0.8, seed=918)
line = fit_linear("Petal.Width ~ .", train)
y = test["Petal.Width"]

on_training = regression_metrics(train["Petal.Width"], line.predict(train))
on_test = regression_metrics(y, line.predict(test))

# %%
# Adding 0 turns a rounded "minus zero" into a plain 0.
pd.DataFrame({"training": on_training, "test": on_test}).round(4) + 0

# %% [markdown]
# Read the test column. On new flowers the line misses by about 0.12 cm on average (MAE). It leans a little too high (ME). It removes 95% of the baseline's squared error (R²). Its MSE of 0.0276 and MAPE of 22.07% are the report's figures too.
#
# On the training rows, ME is exactly 0. You saw why in lesson 01: the residuals of the best line add up to zero. With the `mean(error)` slip, every such line would look perfect.
#
# R² sounds excellent, but MAPE is only "reasonable". To see why, we draw each test flower's error twice: in cm, and in per cent.

# %%
miss = np.abs(y - line.predict(test))

fig, (left, right) = plt.subplots(1, 2, figsize=(9, 3.6))
scatter_classes(left, y, miss, test["Species"], legend=False)
scatter_classes(right, y, 100 * miss / y, test["Species"])
left.set(xlabel="actual petal width (cm)", ylabel="absolute error (cm)")
right.set(xlabel="actual petal width (cm)", ylabel="absolute error (% of actual)")
plt.show()

# %% [markdown]
# In cm, most of the large errors belong to virginica. In per cent, three narrow setosa petals stand far above all the rest. So MAPE mostly tells us about setosa. We can score each species alone: a loop over `groupby` gives each group's name and its rows. We keep the scores under those names in a dictionary, which starts empty, as `{}`.

# %%
by_species = {}
for name, rows in test.groupby("Species"):
    by_species[name] = regression_metrics(rows["Petal.Width"], line.predict(rows))
pd.DataFrame(by_species).round(3)

# %% [markdown]
# Setosa has about half the MAE of virginica, and more than four times its MAPE.
#
# Setosa's R² is even negative. Its petals are all so alike that their own mean is a baseline that is hard to beat. So R² depends on the rows as much as on the model. **Compare scores only on the same rows.**
#
# ### Two metrics, two winners
#
# Here is a much simpler line, with petal length as its only input. Before you run the next cell: will it lose to the full line on every metric?

# %%
simple = fit_linear("Petal.Width ~ Petal.Length", train)
on_test_simple = regression_metrics(y, simple.predict(test))
pd.DataFrame({"all inputs": on_test, "petal length only": on_test_simple}).round(4)

# %% [markdown]
# No. Its MSE is clearly worse, but its MAPE is better. The errors of each species show why. The next table holds their MAEs.

# %%
simple_miss = np.abs(y - simple.predict(test))
both = pd.DataFrame({"all inputs": miss, "petal length only": simple_miss})
both.groupby(test["Species"]).mean().round(3)

# %% [markdown]
# The simple line is better on setosa, and worse on the other two. For MSE, a centimetre is the same on every flower, so the full line wins. For MAPE, a miss on a 0.2 cm petal counts ten times as much as on a 2 cm petal. So the line that is better on setosa wins.
#
# The report meets the same thing. Its text has one network with MSE 0.1730 and MAPE 31.31%, and another with 0.2251 and 28.56%. Because setosa's petals are so near zero, it takes MSE and RMSE as its main metrics. We will do the same.
#
# > **Key idea.** A metric says which mistakes you care about. Choose it *before* you compare models. If you choose afterwards, you can often find one that makes your favourite win.

# %% tags=["facts"]
stated("0.12 95 22.07", on_test["MAE"], 100 * on_test["R2"], on_test["MAPE"])
cited("0.1730 31.31 0.2251 28.56")
assert abs(on_training["ME"]) < 1e-12 and on_test["ME"] < 0
assert list(test.loc[miss / y > 0.5, "Species"]) == ["setosa"] * 3
assert (test.loc[miss > 0.2, "Species"] == "virginica").mean() > 0.5
assert (miss / y)[test["Species"] == "setosa"].sum() > 0.7 * (miss / y).sum()
ratio = by_species["setosa"] / by_species["virginica"]
assert 0.45 < ratio["MAE"] < 0.55 and ratio["MAPE"] > 4 and by_species["setosa"]["R2"] < 0
assert on_test_simple["MSE"] > 1.5 * on_test["MSE"] and on_test_simple["MAPE"] < on_test["MAPE"]
assert list((simple_miss - miss).groupby(test["Species"]).mean() > 0) == [False, True, True]

# %% [markdown]
# ### Explore: one bad prediction
#
# These are the line's 30 test predictions, but you set the error of one flower. Each small picture shows how one metric depends on that error.

# %%
explore_metrics()

# %% [markdown]
# **Predict, then try.**
#
# 1. Set the error to 0. Move it to −2 cm, and then to −4 cm. The second move is as long as the first. Does it add as much to MAE? And to MSE?
# 2. Set the error to −2 cm, and change to flower 14, which has a very narrow petal. Which metrics will change most?
# 3. Can one flower make R² negative, while the other 29 predictions stay good?
#
# <details><summary>What you should find</summary>
#
# 1. Each move adds 0.067 to MAE, whose curve is a V. The first adds 0.13 to MSE, and the second adds 0.40: its curve is a bowl.
# 2. Only MAPE changes much. It jumps from 25.9% to 88.6%, because 2 cm is twenty times this petal's width.
# 3. Yes, with an error of 4.25 cm or more, either way. One of the report's networks predicts 6.391 cm for flower 120, which is an even larger miss.
#
# </details>
#
# ### Challenge 3.6: make the metrics disagree
#
# The bus journeys took 15, 10, 25 and 50 minutes, and the app predicted 18, 9, 30 and 49. Invent four predictions of your own that **beat** the app on MAPE, but **lose** to it on MSE. Type them as a list. There are many right answers, and this challenge has a check.


# %% tags=["facts"]
def with_error(flower, error):
    return regression_metrics(y, line.predict(test).mask(y.index == flower, y - error))


moves = pd.DataFrame([with_error(120, error) for error in (0, -2, -4)]).diff()[1:]
stated("0.067 0.067 0.13 0.40", moves["MAE"], moves["MSE"])
stated("25.9 88.6", with_error(120, -2)["MAPE"], with_error(14, -2)["MAPE"])
assert np.allclose(with_error(120, -2).drop("MAPE"), with_error(14, -2).drop("MAPE"), atol=0.01)
stated("4.25", next(size for size in np.arange(0, 5, 0.25) if with_error(120, size)["R2"] < 0))
cited("6.391")
assert y[14] == 0.1 and 6.391 - y[120] > 4.25
in_mm = regression_metrics(10 * actual, 10 * predicted)
assert np.allclose(in_mm, scores * [10, 10, 100, 10, 1, 1])

# %% exercise="3.6"
my_minutes = [15, 10, 25, 60]  # SOLUTION

# %%
check("3.6", my_minutes)

# %% [markdown]
# ## Check your understanding
#
# Choose an answer, and then click it.
#
# **1. A model of travel time has an MAE of 2 minutes and an RMSE of 9 minutes. What should you do?**
#
# <details><summary>Look for a slip, because the two should be equal.</summary>
#
# **No.** They are equal only when all the errors have the same size. An RMSE *below* the MAE would prove a slip.
#
# </details>
# <details><summary>Subtract 7 minutes from every prediction.</summary>
#
# **No.** Neither metric has a sign. Only ME says whether the predictions are too high or too low.
#
# </details>
# <details><summary>Look at the few rows with the largest errors.</summary>
#
# **Yes.** Most errors must be small, and a few very large. Those rows may hold typing mistakes, or cases that the model cannot handle.
#
# </details>
#
# **2. You change the actual and predicted widths from cm to mm. Which metrics stay the same?**
#
# <details><summary>MAPE and R².</summary>
#
# **Yes.** Both are ratios, so the unit cancels. ME, MAE and RMSE grow 10 times, and MSE grows 100 times.
#
# </details>
# <details><summary>MAE and RMSE.</summary>
#
# **No.** They have the response's unit. A miss of 1 cm is a miss of 10 mm.
#
# </details>
# <details><summary>All six.</summary>
#
# **No.** The model is just as good as before, but four of the numbers change. That is why an MSE alone cannot be called small or large.
#
# </details>
#
# **3. You predict daily rain in mm, and many days are dry. Which metric can you not use?**
#
# <details><summary>RMSE</summary>
#
# **No.** It works with any actual values. It will pay most attention to the storms that you miss.
#
# </details>
# <details><summary>MAPE</summary>
#
# **Yes.** It divides by each actual value, and on a dry day that is 0.
#
# </details>
# <details><summary>R²</summary>
#
# **No.** It divides by the baseline's squared error. That is 0 only if *every* day has the same rain.
#
# </details>

# %% [markdown]
# ## Recap
#
# | Metric | It answers | Best | Unit | Take care |
# |:--|:--|:--|:--|:--|
# | ME | Which way does the model lean? | 0 | that of y | the signs cancel |
# | MAE | How far off is it, on average? | 0 | that of y | it can hide one large miss |
# | MSE | What is $E$ per row? | 0 | that of y, squared | one large miss can decide it |
# | RMSE | The same, in a unit that we can picture | 0 | that of y | it is never below MAE |
# | MAPE | How far off is it, in per cent? | 0 | % | it fails when y is near 0 |
# | R² | How much better is it than the mean? | 1 | none | it can be negative |
#
# On the same rows, MSE, RMSE and R² always put models in the same order, because all three are made from $E$. MAE and MAPE can give other orders.
#
# ## Terms
#
# | English | Indonesian | Meaning |
# |---|---|---|
# | metric | ukuran evaluasi, metrik | one score for many errors |
# | absolute value | nilai mutlak | a number without its sign |
# | mean error, ME | rata-rata galat | which way the model leans; the report also calls this *bias* |
# | mean absolute error, MAE | rata-rata galat mutlak | the mean size of the errors |
# | mean squared error, MSE | rata-rata kuadrat galat | $E$ divided by $n$ |
# | root mean squared error, RMSE | akar rata-rata kuadrat galat | the square root of MSE |
# | mean absolute percentage error, MAPE | rata-rata persentase galat mutlak | the mean size of the errors, each in per cent of its actual value |
# | R² | koefisien determinasi | the share of the baseline's squared error that is removed |
# | baseline | model pembanding | a simple model to compare with |
# | undefined | tidak terdefinisi | having no value, shown as NaN |
#
# ## In R
#
# Each metric is one short line. Here they are for the iris line, on the test rows.
#
# ```r
# set.seed(918)
# drawn <- sample(150, 120)
# line <- lm(Petal.Width ~ ., iris[drawn, ])
# y <- iris$Petal.Width[-drawn]
# miss <- y - predict(line, iris[-drawn, ])
# mse <- sum(miss^2) / length(y)
#
# round(mean(miss), 4)  # ME, and not MAE
# #> [1] -0.0457
# round(mean(abs(miss)), 4)  # MAE
# #> [1] 0.1249
# round(c(mse, sqrt(mse)), 4)  # MSE and RMSE
# #> [1] 0.0276 0.1661
# round(mean(100 * abs(miss) / abs(y)), 4)  # MAPE
# #> [1] 22.0683
# round(1 - mse / mean((y - mean(y))^2), 4)  # R squared
# #> [1] 0.9536
# ```
#
# `summary(line)` prints an R² too, but that one is for the *training* rows.
