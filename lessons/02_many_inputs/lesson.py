# %% [markdown]
# # 02 · Many inputs
#
# **Time:** about 75 minutes. **Before this:** lesson 01.
#
# How wide is a flower's petal? You may use three other measurements of the flower, and its species. That is four inputs, and one of them is not a number. In this lesson the line learns to use them all. It becomes the model that our neural networks must beat.
#
# After this lesson you can:
#
# - explore a table with pandas;
# - set rows aside to test a model, and say why;
# - turn a table into a matrix, and predict every row at once;
# - fit a line with many inputs, and read its numbers with care.
#
# The question, the exploration and the split follow "the report", a 2026 machine-learning practicum report from Universitas Bengkulu (its sections 2.8 and 4.1 to 4.3). The line's equation comes from the article of lesson 01.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from helpers import RRandom, fit_linear, load_iris, set_up, split_train_test
from helpers.exercises import check, hint
from helpers.explorers import explore_inputs
from helpers.plots.classes import scatter_classes
from helpers.plots.study import plot_predictions

set_up()

# %% tags=["facts"]
from lessons.facts import stated

# %% [markdown]
# ## 1. Meet the data
#
# The **iris** data describe 150 flowers. Edgar Anderson measured them (1935), and Ronald Fisher made them famous (1936). They come as a data frame, with one row for each flower. `.head(6)` shows the first six rows.

# %%
iris = load_iris()
iris.head(6)

# %% [markdown]
# The bold numbers on the left are the **row labels**. They run from 1 to 150, as in R. An iris flower has three inner parts that stand up, its **petals**, and three outer parts that hang down, its **sepals**. The report gives each column a role (its Table 4):
#
# | Column | What it holds | Role |
# |:--|:--|:--|
# | `Petal.Width` | the petal's width, in cm | the response, $y$ |
# | `Sepal.Length` | the sepal's length, in cm | input $x_1$ |
# | `Sepal.Width` | the sepal's width, in cm | input $x_2$ |
# | `Petal.Length` | the petal's length, in cm | input $x_3$ |
# | `Species` | *setosa*, *versicolor* or *virginica* | an input; it will become $x_4$ and $x_5$ |
#
# Always look at data before you fit anything. `.describe()` summarises each column of numbers, and `.round(3)` keeps three decimals.

# %%
iris.describe().round(3)

# %% [markdown]
# Petal widths run from 0.1 to 2.5 cm, with a mean of 1.199 cm. About a quarter of them are at most 0.3 cm (the row `25%`), and about half are at most 1.3 cm. The row `std` measures spread; lesson 04 explains it.
#
# Is anything missing? `.isna()` is a mask of the empty places, so its sum counts them.

# %%
iris.isna().sum()

# %% [markdown]
# Nothing is missing. The answer is a **Series**: one column of values, each with a label. (Its last line, `dtype`, only names the kind of number.)
#
# You get any column as a Series by its name. `.value_counts()` then counts how often each value appears.

# %%
iris["Species"].value_counts()

# %% [markdown]
# There are 50 flowers of each species.
#
# `.loc[rows, columns]` picks by label. For the rows, you can also give it a mask. Here are the petal width of flower 6, and the mean petal width of the setosa flowers.

# %%
is_setosa = iris["Species"] == "setosa"
print(iris.loc[6, "Petal.Width"])
print(iris.loc[is_setosa, "Petal.Width"].mean().round(3))

# %% [markdown]
# ### Exercise 2.1: ask the table
#
# Use `.loc` to find the sepal length of flower 132. Then find the mean petal *length* of the virginica flowers.

# %% exercise="2.1"
sepal_of_132 = iris.loc[132, "Sepal.Length"]  # SOLUTION
virginica_length = iris.loc[iris["Species"] == "virginica", "Petal.Length"].mean()  # SOLUTION

# %%
check("2.1", sepal_of_132, virginica_length)

# %% [markdown]
# ## 2. Which inputs look useful?
#
# We draw the response against each of the three measurements. The loop makes one picture at a time: `zip` pairs each of the three axes with one name, and `strict=True` checks that none is left over.

# %%
measurements = ["Sepal.Length", "Sepal.Width", "Petal.Length"]

fig, panels = plt.subplots(1, 3, sharey=True, figsize=(9.5, 3.6))
for ax, name in zip(panels, measurements, strict=True):
    is_last = name == "Petal.Length"
    scatter_classes(ax, iris[name], iris["Petal.Width"], iris["Species"], legend=is_last)
    ax.set(xlabel=f"{name} (cm)", ylabel="")
panels[0].set(ylabel="Petal.Width (cm)")
plt.show()

# %% [markdown]
# On the right, the points lie close to a rising line. On the left they rise too, but more loosely. In the middle there is no single line.
#
# The **correlation** puts a number on this. It is +1 for points exactly on a rising line, −1 for a falling line, and near 0 when no line helps. It is lesson 01's $S_{xy}$, divided by the spread of both columns so that the units cancel. $S_{yy}$ is made from y as $S_{xx}$ is made from x.
#
# $$\text{correlation} = \frac{S_{xy}}{\sqrt{S_{xx}\,S_{yy}}}$$
#
# A Series calculates like an array, and `** 0.5` takes a square root.

# %%
dx = iris["Petal.Length"] - iris["Petal.Length"].mean()
dy = iris["Petal.Width"] - iris["Petal.Width"].mean()
correlation = np.sum(dx * dy) / (np.sum(dx**2) * np.sum(dy**2)) ** 0.5
print(f"{correlation:.4f}")

# %% [markdown]
# That is close to 1, as the picture promised. `.corr` does the same for every pair of columns.

# %%
iris.corr(numeric_only=True).round(4)

# %% [markdown]
# Read the last row. Petal width goes closely with petal length (0.9629) and with sepal length (0.8179). It falls a little as sepal width rises (−0.3661).
#
# Notice also that the two lengths go with *each other* (0.8718). They tell us partly the same thing. This will matter in section 6.
#
# Species has no correlation, because it is not a number. We compare its groups instead. `.groupby` splits the rows by species, and `.agg` summarises each group in the ways that we list.

# %%
iris.groupby("Species")["Petal.Width"].agg(["min", "mean", "max"]).round(3)

# %% [markdown]
# The species alone says a lot. The widest setosa petal, 0.6 cm, is narrower than any petal of the other two.
#
# ## 3. Training rows and test rows
#
# A teacher does not set an exam with the homework questions. A student could pass it by remembering the answers, and a model can do the same. We want to know how it does on flowers that it has never seen.
#
# So we **split** the data. We fit the model to the **training rows**, and keep the **test rows** to judge it. The report trains on 80% of the rows, which is 120.
#
# Why not simply take the first 120? Before you run the next cell: which species would be in the last 30? (`.tail` is the opposite of `.head`.)

# %%
iris.tail(30)["Species"].value_counts()

# %% [markdown]
# The table is sorted by species, so we would test on virginica alone. We must draw the rows at random, like numbers from a hat, with no row drawn twice.
#
# `RRandom` makes the same random numbers as R. With the report's seed, 918, we draw exactly the report's rows. `.sample(150, 120)` draws 120 of the numbers 1 to 150, and `.drop` gives the rows that are left.

# %%
drawn = RRandom(918).sample(150, 120)
print("first rows drawn:", drawn[:5])
print("rows left:", *iris.drop(drawn).index)

# %% [markdown]
# (`.index` holds the row labels, and the `*` prints them one by one.) From now on, `split_train_test` does this for us.

# %%
train, test = split_train_test(iris, train_fraction=0.8, seed=918)
print("the same rows as ours:", list(train.index) == drawn)
print(train.shape, test.shape)

# %% [markdown]
# A table's shape is (rows, columns). Did each species get a fair share?

# %%
pd.DataFrame({"training": train["Species"].value_counts(), "test": test["Species"].value_counts()})

# %% [markdown]
# Nearly. Chance does not give exactly 10 test rows to each. These are the report's counts too.
#
# > **Key idea.** The test rows take no part in fitting. They stand for the flowers that we will meet in the future.
#
# ## 4. One slope for each input
#
# Start with two inputs, and a rule that we simply guess:
#
# $$\text{petal width} \approx -0.8 + 0.1 \times \text{sepal width} + 0.45 \times \text{petal length}$$
#
# Flower 1 has a sepal width of 3.5 cm and a petal length of 1.4 cm. The rule predicts −0.8 + 0.35 + 0.63 = 0.18 cm. Its real petal width is 0.2 cm.
#
# In general there are $p$ inputs, and input number $i$ has its own slope $\alpha_i$. This is the article's equation 1 (it writes $n$ for our $p$):
#
# $$\hat{y} = \beta + \alpha_1 x_1 + \dots + \alpha_p x_p = \beta + \sum_{i=1}^{p} \alpha_i x_i$$
#
# Here the small number below each letter counts *inputs*, and not rows. The intercept and the slopes together are called the **coefficients**. We still call the model "the line", although with two inputs its picture is a flat sheet.
#
# ### Exercise 2.2: one flower by hand
#
# Flower 51 has a sepal width of 3.2 cm, a petal length of 4.7 cm and a petal width of 1.4 cm. On paper, find the guessed rule's prediction and its residual, to three decimals.

# %% exercise="2.2"
prediction_51 = -0.8 + 0.1 * 3.2 + 0.45 * 4.7  # SOLUTION
residual_51 = 1.4 - prediction_51  # SOLUTION

# %%
check("2.2", prediction_51, residual_51)

# %% [markdown]
# ### Every row at once
#
# A **matrix** is a table of numbers with no labels. In NumPy it is a **2-D array**: an array with two directions, rows and columns. Give `.loc` lists, and it picks several rows and columns. Then `.to_numpy()` drops the labels.

# %%
three = iris.loc[[1, 100, 150], ["Sepal.Width", "Petal.Length"]].to_numpy()
three

# %% [markdown]
# A matrix takes two indexes, `[row, column]`, both counted from 0. A `:` alone means "all of them".

# %%
print(three[2, 0])
print(three[:, 1])

# %% [markdown]
# These are the third flower's sepal width, and all three petal lengths.
#
# Each slope multiplies a column, but the intercept has no column. So we give it one, full of ones: −0.8 × 1 is still −0.8. `np.ones(3)` makes three ones, and `np.column_stack` puts columns side by side.

# %%
small = np.column_stack([np.ones(3), three])
small

# %% [markdown]
# This is a **design matrix**, written $X$. It has a row for each flower, and a column for each coefficient. Now every prediction is the same job: multiply a row by the coefficients, and add up. `small[0]` is the first row.

# %%
guess = np.array([-0.8, 0.1, 0.45])
print(small[0] * guess)
print(f"{np.sum(small[0] * guess):.2f}")

# %% [markdown]
# That is our calculation for flower 1 again. The sign `@`, the **matrix product**, does this job for every row.

# %%
small @ guess

# %% [markdown]
# Three flowers go in, and three predictions come out. There is one rule: the matrix needs as many columns as there are coefficients. Shape `(n, 3)` with shape `(3,)` gives shape `(n,)`. If the shapes do not fit, you get a `ValueError` about `matmul`.
#
# > **Key idea.** `X @ coefficients` means "multiply and add, for each row". Most of the work inside a neural network is this same step.
#
# ## 5. An input that is not a number
#
# We cannot multiply "setosa" by a slope. Could we number the species 1, 2 and 3? One slope would then force two equal steps. But the mean widths rise by 1.08 cm and then by 0.70 cm. And with colours or cities, there would be no order at all.
#
# Instead we ask yes-or-no questions, and write 1 for yes and 0 for no. Such a column is a **dummy**. It is just a mask, and `.astype(int)` turns it into whole numbers.

# %%
species = iris.loc[[1, 100, 150], "Species"]
pd.DataFrame(
    {
        "species": species,
        "is it versicolor?": (species == "versicolor").astype(int),
        "is it virginica?": (species == "virginica").astype(int),
    }
)

# %% tags=["facts"]
stated("0.35 0.63 0.18", (small[0] * guess)[1:], small[0] @ guess)
stated("1.08 0.70", np.diff(iris.groupby("Species")["Petal.Width"].mean()))
assert list(iris.loc[51].iloc[1:4]) == [3.2, 4.7, 1.4]

# %% [markdown]
# Two dummies are enough for three species: "no" twice means setosa. The one without a column is called the **reference**. Like R, we take the first in the alphabet. A dummy's slope is then the extra width of its species, compared with setosa.
#
# ### Exercise 2.3: dummies by hand
#
# Five plants grow in these soils: sand, clay, loam, sand, clay. Clay is the reference. Type the two dummies, each as a list of five numbers. Then say how many dummies a column with *seven* kinds of soil would need.

# %% exercise="2.3"
is_loam = [0, 0, 1, 0, 0]  # SOLUTION
is_sand = [1, 0, 0, 1, 0]  # SOLUTION
dummies_for_seven = 6  # SOLUTION

# %%
check("2.3", is_loam, is_sand, dummies_for_seven)

# %% [markdown]
# Now we can build the whole design matrix for the training rows. `train[measurements]` picks the three columns in our list, and `np.column_stack` turns the masks into numbers by itself.

# %%
is_versicolor = train["Species"] == "versicolor"
is_virginica = train["Species"] == "virginica"

X = np.column_stack([np.ones(len(train)), train[measurements], is_versicolor, is_virginica])
y = train["Petal.Width"].to_numpy()
print(X.shape)
X[:3]

# %% [markdown]
# There are 120 rows and 6 columns: the ones, three measurements and two dummies. So the model has $p = 5$ inputs. The first three rows are a setosa, a versicolor and a virginica.
#
# ### Exercise 2.4: another design matrix
#
# Write `design_matrix` for a smaller model, with **virginica** as the reference. It gets a data frame with iris's columns and any number of rows. Return a matrix with four columns, in this order: ones, `Petal.Length`, a dummy for setosa, and a dummy for versicolor.


# %% exercise="2.4"
def design_matrix(flowers):
    # BEGIN SOLUTION
    ones = np.ones(len(flowers))
    setosa = flowers["Species"] == "setosa"
    versicolor = flowers["Species"] == "versicolor"
    return np.column_stack([ones, flowers["Petal.Length"], setosa, versicolor])
    # END SOLUTION


# %%
check("2.4", design_matrix)

# %% [markdown]
# ## 6. Least squares again
#
# The goal is the same as in lesson 01: find the coefficients with the smallest sum of squared errors, $E$. Six of them are too much work for a pencil. `np.linalg.lstsq` ("least squares") finds them. It returns several things, and `[0]` picks the coefficients.

# %%
coefficients = np.linalg.lstsq(X, y)[0]
coefficients

# %% [markdown]
# Can we test that these are the best? In lesson 01, the derivative of $E$ was zero at the bottom of each bowl. Let $x_{ri}$ be the value in row $r$ and column $i$. When $\alpha_i$ rises by 1, that row's residual falls by $x_{ri}$. So, with the other coefficients held fixed,
#
# $$\frac{dE}{d\alpha_i} = -2 \sum_{r=1}^{n} x_{ri}\,(y_r - \hat{y}_r)$$
#
# In words: multiply a *column* by the residuals, and add up. At the bottom, this must give zero for all six columns, the column of ones too. But `@` works on rows. So we use `X.T`, the **transpose**, whose rows are the columns of `X`.

# %%
residuals = y - X @ coefficients
print(X.T.shape)
print(np.allclose(X.T @ residuals, 0))

# %% tags=["facts"]
for start in (np.zeros(6), np.arange(6) / 5):
    nudged = [
        (np.sum((y - X @ (start + step)) ** 2) - np.sum((y - X @ (start - step)) ** 2)) / 2e-5
        for step in 1e-5 * np.eye(6)
    ]
    assert np.allclose(nudged, -2 * X.T @ (y - X @ start))

# %% [markdown]
# All six are zero, so we are at the bottom. These are six equations for six unknown numbers, and `lstsq` has solved them.
#
# `fit_linear` builds the dummies and the design matrix for you. In a formula, `+` joins inputs, as in `"Petal.Width ~ Petal.Length + Species"`. A dot means "all the other columns".

# %%
line = fit_linear("Petal.Width ~ .", train)
print("the same as ours:", np.allclose(line.coefficients, coefficients))
line.coefficients.round(3)

# %% [markdown]
# ### Reading the coefficients
#
# As in R, a dummy's name joins its column and its species: `Speciesvirginica`.
#
# Take two flowers that are alike in every input, except that one has a petal 1 cm longer. The line predicts that its petal is 0.241 cm wider. A virginica is predicted 1.042 cm wider than a setosa *with the same three measurements*.
#
# Now look at `Sepal.Length`. Its correlation with the response was high and positive. Why is its slope slightly *negative*?
#
# The two numbers answer different questions. The correlation looks at sepal length alone, and a long sepal is the sign of a big flower. The slope asks what sepal length adds *when we already know the other inputs*. They have already told us that the flower is big, so it adds almost nothing. What is left is a small correction, which can have either sign.
#
# ### Why setosa has no dummy
#
# Suppose that we add a third dummy. Every flower belongs to exactly one species, so the three dummies add up to the column of ones.
#
# Now take 5 from the intercept, and add 5 to the slope of each dummy. Before you run the next cell: what happens to the predictions? (`np.append` adds one value to the end of an array.)

# %%
X_three = np.column_stack([X, train["Species"] == "setosa"])
ours = np.append(coefficients, 0)
shifted = ours + np.array([-5, 0, 0, 0, 5, 5, 5])

print(shifted)
print("the same predictions:", np.allclose(X_three @ shifted, X_three @ ours))

# %% [markdown]
# Nothing happens. Each flower loses 5 and gains 5. Any other number would work too, so endless sets of coefficients are equally good, and a single coefficient no longer means anything.
#
# Columns are **collinear** when one can be made exactly by adding and scaling the others. Leaving out one dummy cures this. `fit_linear` notices the problem, and tells you. Here `.assign` makes a copy of the table with one more column.

# %%
with_third = train.assign(setosa=(train["Species"] == "setosa").astype(int))
fit_linear("Petal.Width ~ .", with_third).coefficients.round(3)

# %% [markdown]
# The new column gets no coefficient (`NaN` means "not a number"), and the others stay as they were.
#
# ## 7. The test
#
# The line has never seen the 30 test rows. `.predict` builds their design matrix, and multiplies it by the coefficients from the *training* rows.

# %%
predicted = line.predict(test)

fig, ax = plt.subplots(figsize=(5.5, 4.2))
plot_predictions(ax, test["Petal.Width"], predicted, test["Species"], name="petal width (cm)")
plt.show()

# %% [markdown]
# With five inputs we cannot draw the model itself, so we draw predicted against actual. The dashed diagonal marks perfect predictions, and all the points are near it. But one setosa is predicted just below 0 cm. The line does not know that a width must be positive.
#
# Is it worse on the test rows than on the training rows? A sum over 120 rows cannot be compared with a sum over 30. So we divide each $E$ by its number of rows. We call the results the **training error** and the **test error**.

# %%
test_residuals = test["Petal.Width"] - predicted
print(f"E per training row: {np.sum(residuals**2) / len(train):.4f}")
print(f"E per test row:     {np.sum(test_residuals**2) / len(test):.4f}")

# %% tags=["facts"]
assert list(test.loc[predicted < 0, "Species"]) == ["setosa"]
assert line.coefficients["Sepal.Length"] < 0

# %% [markdown]
# They are almost the same, and both agree with the report. The line has learned something about irises, and not only about these 120 flowers. Remember **0.0276**: it is the score to beat in lesson 10.
#
# ### Exercise 2.5: fit on some rows, predict others
#
# Write `fit_and_predict` with NumPy alone. `inputs` and `new_inputs` are matrices with the same columns, and **neither has a column of ones** yet. Fit a line, with an intercept, to `inputs` and `responses`. Return its predictions for the rows of `new_inputs`.


# %% exercise="2.5"
def fit_and_predict(inputs, responses, new_inputs):
    # BEGIN SOLUTION
    design = np.column_stack([np.ones(len(inputs)), inputs])
    new_design = np.column_stack([np.ones(len(new_inputs)), new_inputs])
    return new_design @ np.linalg.lstsq(design, responses)[0]
    # END SOLUTION


# %%
check("2.5", fit_and_predict)

# %% [markdown]
# ### Explore: switch the inputs on and off
#
# Each click fits the line again, on the training rows. Its predictions are on the left, and its slopes on the right. With sepal length alone, many points lie far from the diagonal.

# %%
explore_inputs()

# %% [markdown]
# **Predict, then try.**
#
# 1. Only `Sepal.Length` is on. What will happen to its slope when you add `Petal.Length`?
# 2. Leave only `Petal.Length` on. Now add `Sepal.Width`. Will both errors fall? Can you find any input that *raises* the training error?
# 3. What will the picture look like with only `Species`? And with no input at all?
#
# <details><summary>What you should find</summary>
#
# 1. It falls from 0.793 to −0.036. A slope depends on which other inputs are in the model.
# 2. The training error falls from 0.0417 to 0.0392, but the test error rises from 0.0446 to 0.0490. No input can raise the training error, because the line could always give it a slope of 0. That is why we need test rows.
# 3. With `Species`, the points lie at just three heights: each flower gets its species' mean. With no input, every flower gets the mean of all the training rows, 1.193 cm.
#
# </details>
#
# ### Challenge 2.6: inputs that mean nothing
#
# Add 80 columns of random numbers to a copy of `iris`. `RRandom(seed).uniform(150)` makes one such column (use a different seed for each), and `table[name] = values` adds it to a table. Split with seed 918, fit `"Petal.Width ~ ."`, and find the training error and the test error. Predict first: what will each one do? There is no check, but there are hints: `hint("2.6")`.

# %% exercise="2.6"
# BEGIN SOLUTION
noisy = iris.copy()
for seed in range(80):
    noisy[f"noise{seed}"] = RRandom(seed).uniform(150)
noisy_train, noisy_test = split_train_test(noisy, train_fraction=0.8, seed=918)
noisy_line = fit_linear("Petal.Width ~ .", noisy_train)
for side, rows in [("training", noisy_train), ("test", noisy_test)]:
    misses = rows["Petal.Width"] - noisy_line.predict(rows)
    print(f"E per {side} row: {np.sum(misses**2) / len(rows):.4f}")
# The line uses the noise to fit accidents of the training rows. They don't repeat in the test rows.
# END SOLUTION

# %% tags=["facts"]
from itertools import combinations


def fitted_with(*names):
    return fit_linear(f"Petal.Width ~ {' + '.join(names) or 1}", train)


def per_row(model, rows):
    return np.mean((rows["Petal.Width"] - model.predict(rows)) ** 2)


stated("0.793", fitted_with("Sepal.Length").coefficients["Sepal.Length"])
stated("−0.036", fitted_with("Sepal.Length", "Petal.Length").coefficients["Sepal.Length"])
pair = fitted_with("Petal.Length"), fitted_with("Petal.Length", "Sepal.Width")
stated("0.0417 0.0392 0.0446 0.0490", [per_row(m, rows) for rows in (train, test) for m in pair])
stated("1.193", fitted_with().coefficients)
species_means = train.groupby("Species")["Petal.Width"].transform("mean")
assert np.allclose(fitted_with("Species").fitted, species_means)
for names in combinations([*measurements, "Species"], 3):
    assert per_row(fitted_with(*names), train) > per_row(line, train)
assert per_row(noisy_line, noisy_train) < per_row(line, train) / 2
assert per_row(noisy_line, noisy_test) > per_row(line, test) * 2
in_mm = fit_linear("Petal.Width ~ .", train.assign(**{"Petal.Length": 10 * train["Petal.Length"]}))
assert np.allclose(in_mm.fitted, line.fitted)
assert np.allclose(in_mm.coefficients * [1, 1, 1, 10, 1, 1], coefficients)

# %% [markdown]
# ## Check your understanding
#
# Choose an answer, and then click it.
#
# **1. A table has 200 rows. Its inputs are two measurements and a column with four cities. What is the shape of the design matrix?**
#
# <details><summary>(200, 4)</summary>
#
# **No.** That gives the cities a single column. One slope cannot describe four cities.
#
# </details>
# <details><summary>(200, 6)</summary>
#
# **Yes.** The ones, two measurements and three dummies. The fourth city is the reference.
#
# </details>
# <details><summary>(200, 7)</summary>
#
# **No.** Four dummies would add up to the column of ones, so the columns would be collinear.
#
# </details>
#
# **2. You add an input, and the training error falls. What have you learned?**
#
# <details><summary>The model will predict new flowers better.</summary>
#
# **No.** It may, or it may not. Only rows that took no part in the fitting can tell you.
#
# </details>
# <details><summary>The input is a cause of the response.</summary>
#
# **No.** A line finds what goes together. It cannot tell what causes what.
#
# </details>
# <details><summary>Very little.</summary>
#
# **Yes.** Almost any new column lowers the training error, even a column of random numbers.
#
# </details>
#
# **3. You measure petal length in mm instead of cm, and fit again. What changes?**
#
# <details><summary>Its slope becomes 10 times smaller.</summary>
#
# **Yes.** The input is 10 times larger, so the product and the predictions stay the same. A small slope does not prove that an input is unimportant.
#
# </details>
# <details><summary>Its slope becomes 10 times larger.</summary>
#
# **No.** The slope is the change for one unit of input, and one unit is now a smaller step.
#
# </details>
# <details><summary>The predictions become more accurate.</summary>
#
# **No.** The column holds the same information, so the best predictions are the same.
#
# </details>

# %% [markdown]
# ## Recap
#
# - Look at the data first: the summary, the missing values, the pictures and the correlations.
# - Fit on the training rows, and judge on the test rows. Draw them at random.
# - With many inputs, $\hat{y} = \beta + \sum_i \alpha_i x_i$. For all rows at once, this is `X @ coefficients`.
# - A column of names becomes dummies, with one name left out as the reference.
# - A slope says what its input adds when the other inputs stay fixed.
#
# ## Terms
#
# | English | Indonesian | Meaning |
# |---|---|---|
# | petal, sepal | mahkota, kelopak | a flower's inner and outer parts |
# | row, column | baris (observasi), kolom | one flower; one thing known about each |
# | missing value | data hilang | an empty place in a table |
# | correlation | korelasi | how closely two columns follow a line, from −1 to 1 |
# | training rows | data latih | the rows that a model is fitted to |
# | test rows | data uji | the rows that are kept to judge it |
# | coefficient | koefisien | the intercept, or a slope |
# | design matrix | matriks rancangan | a column of ones, and a column for each input |
# | matrix product | perkalian matriks | multiply and add, for each row: `@` |
# | transpose | transpos | rows and columns swapped: `.T` |
# | dummy | variabel dummy (boneka) | 1 for yes and 0 for no |
# | reference | kategori acuan | the name that has no dummy |
# | collinear | kolinear | one column can be made from the others |
#
# ## In R
#
# R comes with `iris`. It writes the matrix product as `%*%`, and `model.matrix` builds the design matrix.
#
# ```r
# summary(iris$Petal.Width)
# #>    Min. 1st Qu.  Median    Mean 3rd Qu.    Max.
# #>   0.100   0.300   1.300   1.199   1.800   2.500
# round(cor(iris[1:3], iris$Petal.Width)[, 1], 4)
# #> Sepal.Length  Sepal.Width Petal.Length
# #>       0.8179      -0.3661       0.9629
# tapply(iris$Petal.Width, iris$Species, mean)
# #>     setosa versicolor  virginica
# #>      0.246      1.326      2.026
#
# set.seed(918)
# drawn <- sample(150, 120)
# train <- iris[drawn, ]
# test <- iris[-drawn, ]
#
# line <- lm(Petal.Width ~ ., train)
# unname(round(coef(line), 3))
# #> [1] -0.656 -0.066  0.258  0.241  0.637  1.042
#
# X_test <- model.matrix(Petal.Width ~ ., test)
# predicted <- X_test %*% coef(line)  # The same as predict(line, test).
# round(sum((test$Petal.Width - predicted)^2) / nrow(test), 4)
# #> [1] 0.0276
# ```
