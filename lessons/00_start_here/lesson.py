# %% [markdown] tags=["slide-opening"]
# # 00 · Start here
#
# **Time:** the core takes one 100-minute practical, or about one to two hours alone. **Before this:** a little Python (variables, lists, `for` and `while` loops, and functions), the idea of a derivative, and a first course in statistics.
#
# Can a computer find the shape of some data, when nobody gives it a formula for that shape? A **neural network** can. In this course you build one from nothing, starting with a pencil and a straight line. Then you find out when it predicts better than linear regression, and when it is worse.
#
# After this lesson you can:
#
# - run a notebook, restart it, and read an error message;
# - use the course's checks, hints and sliders;
# - calculate with NumPy arrays, and draw them.
#
# **Do you know notebooks and NumPy already?** Watch the network learn, read sections 1 and 3, and then skip to [lesson 01](01_regression_by_hand.ipynb).
#
# ## Watch a network learn
#
# Here is the temperature at each hour of a made-up day. First we try the best straight line. Then we let a small network learn. Click each of the next two boxes of code, and press **Shift+Enter** to run it. You need not read them yet. (If you get an error, section 2 helps.)

# %%
import matplotlib.pyplot as plt
import numpy as np

from helpers import RRandom, fit_linear, fit_network, load_article_points, set_up
from helpers.data.day import load_day
from helpers.exercises import check, hint
from helpers.explorers import explore_learning, explore_line
from helpers.plots.day import plot_day
from helpers.plots.style import LINE, NETWORK

set_up(edition=3)

# %% tags=["slide-figure"] alt="Four pictures of the same temperatures, which fall, rise and fall again. A straight line cuts across them. The network's curve is flat after 1 step, bent after 100, and on the points after 2000."
weather, formula = load_day(), "temperature ~ hour"
learning = {"size": 4, "seed": 1, "optimizer": "gd", "learning_rate": 0.01}

fig, panels = plt.subplots(2, 2, sharex=True, sharey=True, figsize=(8, 5.2))
first, *others = [plot_day(ax) for ax in panels.flat]
first.plot(weather["hour"], fit_linear(formula, weather).fitted, color=LINE)
first.set(title="the best straight line")
for ax, steps in zip(others, [1, 100, 2000], strict=True):
    network = fit_network(formula, weather, maxit=steps, **learning)
    ax.plot(weather["hour"], network.predict(weather), color=NETWORK, linewidth=3)
    ax.set(title=f"the network after step {steps}")
    ax.label_outer()
first.label_outer()
plt.show()

# %% [markdown]
# <slide>The line can't bend, so it misses both the cool night and the hot afternoon. The network starts even worse, from random numbers. At each step it measures its misses, and changes those numbers a little. After 2000 steps it follows the day.</slide>
#
# Now watch it happen. Run the next box, press **Restart** and then **Play**, and keep your eye on the middle picture. (The buttons need a running notebook. Elsewhere you see a still picture.)

# %%
explore_learning()


# %% tags=["facts"]
def missed(model):
    return np.sum((weather["temperature"] - model.predict(weather)) ** 2)


by_line = missed(fit_linear(formula, weather))
assert missed(fit_network(formula, weather, maxit=1, **learning)) > by_line > 30 * missed(network)

# %% [markdown]
# The curve bends, while the score for its misses, on the right, falls. By the end of lesson 08 you will know what every part of this picture means, and you will have written the learning yourself.
#
# ## 1. The map
#
# Each lesson's core fills one practical. The core never needs a part that is marked *optional*. If you have little time, take the **short route**, marked ★: 00, 01, 06, 07, 08 and 10. Those lessons repeat what they need from the others.
#
# | Part | Lesson | Its question |
# |:--|:--|:--|
# | **Start** | [00 · Start here](00_start_here.ipynb) ★ | How does a notebook work? |
# | **The line** | [01 · Regression by hand](01_regression_by_hand.ipynb) ★ | Which line fits some points best? |
# | | [02 · Many inputs](02_many_inputs.ipynb) | How do we predict from a whole table? |
# | | [03 · Measuring error](03_measuring_error.ipynb) | How good are the predictions? |
# | | [04 · Gradient descent](04_gradient_descent.ipynb) | How can a model learn in small steps? |
# | **The network** | [05 · One neuron](05_one_neuron.ipynb) | What can one neuron do? |
# | | [06 · The forward pass](06_mlp_forward.ipynb) ★ | How does a network make a prediction? |
# | | [07 · Backpropagation by hand](07_backpropagation_by_hand.ipynb) ★ | How does it learn from one mistake? |
# | | [08 · Backpropagation from scratch](08_backpropagation_from_scratch.ipynb) ★ | How do we turn that into a program? |
# | | [09 · BFGS and nnet](09_bfgs_and_nnet.ipynb) | How does R train a network? |
# | **An experiment** | [10 · Iris: size and maxit](10_iris_size_and_maxit.ipynb) ★ | Do larger networks and longer training help? |
# | | [11 · Seeds and reproducibility](11_seeds_and_reproducibility.ipynb) | Why do two runs disagree? |
# | | [12 · Reading the weights](12_reading_the_weights.ipynb) | What has a network learned? |
# | **New problems** | [13 · Taming overfitting](13_taming_overfitting.ipynb) | How do we make it work on new data? |
# | | [14 · Classification](14_classification.ipynb) | How do we predict a kind, and not a number? |
# | | [15 · Your own data](15_your_own_data.ipynb) | What does all this say about your table? |
# | **Going further** | [16 · How sure is the line?](16_how_sure_is_the_line.ipynb) | How far can we trust a slope? (after 03) |
# | | [17 · Forecasting](17_forecasting.ipynb) | How do we predict next month? (after 13) |
# | | [18 · From scratch to libraries](18_from_scratch_to_libraries.ipynb) | How do libraries train a network? (after 08) |
#
# Lessons 09 and 12 can be left out. Every lesson ends with its terms in English and Indonesian, and the same work in R, which you need not install. Decimals are written with a point, as in Python: 2.5 is two and a half.
#
# ### Your own copy
#
# On Colab, choose **File → Save a copy in Drive**, and work in that copy. On your own computer, JupyterLab saves as you type. Stop with **File → Shut Down**, and next time start as the README says. `my_progress.ipynb` shows what you have done, and `docs/troubleshooting.md` helps when something goes wrong.

# %% tags=["facts"]
from helpers.course_files import lesson_sources
from lessons.facts import stated

stated("2.5", 2 + 1 / 2)
this_lesson, *other_lessons = lesson_sources().values()
for source in other_lessons:
    assert f"]({source.parent.name}.ipynb)" in this_lesson.read_text(encoding="utf-8")

# %% [markdown]
# ## 2. How a notebook works
#
# A notebook is a list of **cells**. Some hold text, like this one, and some hold code. Click on the code cell below, and press **Shift+Enter** to run it.

# %%
2 + 3

# %% [markdown]
# The value of a cell's last line appears under it. Change the 3 to a 4, and run the cell again. (To write in a text cell, click it and press **Enter**. Shift+Enter then shows it as text again.)
#
# <slide>The program that runs your code is the **kernel**. It remembers every variable that you make.</slide> Run the first cell below once. Then run the second cell three times. What will it show?

# %%
count = 0

# %%
count = count + 1
count

# %% [markdown]
# It shows 1, then 2, then 3. The code stayed the same, but the kernel's memory changed. So a result depends on **which cells you have run, and in what order**.
#
# <slide>When you open a lesson, you see saved results, but the new kernel knows nothing yet. Always run the cells from the top. Three menu commands help:
#
# | When | Choose | What it does |
# |:--|:--|:--|
# | You come back to a lesson | **Run → Run All Cells** | runs every cell, from the top |
# | A cell shows `[*]` for too long | **Kernel → Interrupt Kernel** | stops that cell |
# | The results make no sense | **Kernel → Restart Kernel and Run All Cells** | empties the memory, and then runs every cell |
# </slide>
#
# On Colab, the **Runtime** menu calls them **Run all**, **Interrupt execution** and **Restart session and run all**.
#
# Restarting is safe. It forgets variables, but it keeps all that you have typed.
#
# ### Does your installation work?
#
# `import` loads a **library**, and `as` gives it a short name. NumPy calculates, and Matplotlib draws. `helpers` is this course's own library, and its `set_up()` chooses how numbers and pictures look. Every lesson starts with a cell that does this, like the first one that you ran above.
#
# The next cell picks a random number, fits a line and trains a tiny network. It compares the three results with those of R. You do not need to understand it yet, but do run it yourself: the saved result came from another computer.

# %%
points = load_article_points()
settings = {"size": 2, "maxit": 5, "standardize": False}
found = [
    RRandom(918).uniform(1)[0],
    fit_linear("y ~ x", points).coefficients["x"],
    fit_network("y ~ x", points, seed=918, **settings).loss,
]
from_r = [0.518636, 2.090909, 327.981]

assert np.allclose(found, from_r), f"We found {found}, but R finds {from_r}."
print("The installation works: all three results agree with R.")

# %% [markdown]
# If you see an error in place of that sentence, restart the kernel and run all the cells. If it says `ModuleNotFoundError`, this Python does not have the course: on your own computer, shut down, and start again as the README says.
#
# ### How to read an error
#
# Errors do no harm. Remove the `#` below and run the cell, to make an error on purpose.

# %%
# print(cuont)

# %% [markdown]
# You get something like this:
#
# ```text
# NameError                      Traceback (most recent call last)
# Cell In[6], line 1
# ----> 1 print(cuont)
#
# NameError: name 'cuont' is not defined
# ```
#
# <slide>**Read the last line first.** It says what went wrong. Then find the arrow, which says where. In a long message, look for the arrow that points at a line of your own.
#
# | The last line says | The usual cause |
# |:--|:--|
# | `NameError` | a spelling mistake, or a cell above that you have not run |
# | `SyntaxError` | a missing bracket, quote or colon |
# | `IndentationError` | the wrong number of spaces at the start of a line |
# | `IndexError` or `KeyError` | a position or a name that is not in your data |
# | `ValueError` about shapes | two arrays of different lengths |
# | `TypeError` about `ellipsis` | a `...` that you have not replaced yet |
# </slide>
#
# Now put the `#` back, because Run All stops at the first error.
#
# ## 3. Checks, hints and sliders
#
# In an exercise, `...` marks the place for your answer. The cell after it is a **check**. It says *not tried yet*, *right*, or *not right yet*. It knows the usual mistakes, and tells you which one you have probably made. Try it as often as you like. When a later cell needs your answer, it uses ours until yours is right.
#
# ### Exercise @first-check: your first check
#
# Python writes a power with two stars: $2^3$ is `2**3`. (`^` means something else.) Replace the `...` with code that calculates $5^2 + 12^2$. Run that cell, and then run the check.
#
# Then be wrong on purpose: try `(5 + 12) ** 2`, run both cells again, and read what the check says.

# %% exercise="first-check"
sum_of_squares = 5**2 + 12**2  # SOLUTION

# %%
check("first-check", sum_of_squares)

# %% [markdown]
# Every exercise has **hints**. Remove the `#` below and run the cell. Each run shows the next hint, and the last one is the worked solution. For another exercise, add a cell with the toolbar's **+** (on Colab, **+ Code**), and run the `hint` line that its check shows. Hints start again from the first when you turn to another exercise.

# %%
# hint("first-check")

# %% [markdown]
# ### Explore: sliders
#
# An **explorer** is a picture with controls, which appear when you run its cell. This one has ten points, and a line that you can move.

# %%
explore_line()

# %% [markdown]
# **Predict, then try.** You will meet these words in every lesson. Decide what you expect *before* you move anything.
#
# 1. What will the line do when you drag **intercept**? And when you drag **slope**?
# 2. You can type over a number that has a dotted line under it. Click the one beside **slope**, press Ctrl+A (⌘A on a Mac) to select it, type 0, and press Enter. What will the line look like?
# 3. Click a slider's handle, and use the arrow keys for small steps. Then press **Reset**.
#
# <details><summary>What you should find (click here)</summary>
#
# 1. The intercept moves the whole line up or down. The slope turns it.
# 2. It is flat.
# 3. Reset brings back the first picture. Lesson 01 explains the shaded squares.
#
# </details>
#
# After a restart, an explorer turns grey: choose **Run → Run All Cells**.
#
# ## 4. Arrays
#
# Here is one week of rain, in millimetres, from Monday to Sunday. (We made the numbers up.) NumPy keeps such a row of numbers in an **array**.

# %%
rain = np.array([12, 0, 5, 31, 8, 0, 14])
rain

# %% [markdown]
# `len` counts the values. The **shape** says the same for now: `(7,)` means one direction, with 7 values along it. Later, a table will have a shape with two numbers.

# %%
len(rain), rain.shape

# %% [markdown]
# ### Arithmetic
#
# Before you run the next cell: will a Python list and an array do the same thing when we multiply them by 2?

# %%
print([12, 0, 5] * 2)
print(np.array([12, 0, 5]) * 2)

# %% [markdown]
# No. The list repeats itself, but the array doubles each value. <slide>Arithmetic on arrays is **elementwise**: it acts on each value separately, with no loop. That is why we use them.</slide>
#
# Two arrays of the same length are paired by position. Here is what the weather forecast said, and how far it missed on each day.

# %%
forecast = np.array([10, 2, 5, 25, 12, 0, 15])
miss = rain - forecast
miss

# %% [markdown]
# On Monday 2 mm more fell than was forecast, and on Tuesday 2 mm less.
#
# An array can also be summarised in one number. Do not forget the round brackets, `()`, after the name.

# %%
rain.sum(), rain.mean(), rain.min(), rain.max()

# %% [markdown]
# `np.sum(rain)` is another way to write `rain.sum()`. It reads well around a longer calculation. This one squares each miss, and then adds up the squares.

# %%
np.sum(miss**2)

# %% [markdown]
# That is 4 + 4 + 0 + 36 + 16 + 0 + 1. In lesson 01, a sum like this one decides which line is best.
#
# ### Picking values
#
# A value's position is its **index**. Python counts **from 0**, so Monday is `rain[0]`. A negative index counts from the end.

# %%
rain[0], rain[3], rain[-1]

# %% [markdown]
# These are Monday, Thursday and Sunday.
#
# A **slice** picks several neighbours. `rain[2:5]` starts at index 2, and stops *before* index 5. Leave out a number to go all the way to that end.

# %%
print(rain[2:5])
print(rain[:2])
print(rain[5:])

# %% [markdown]
# These are Wednesday to Friday, the first two days, and the weekend.
#
# ### Exercise @arithmetic-positions: arithmetic and positions
#
# Here are the same week's temperatures in °C, from Monday to Sunday.

# %%
celsius = np.array([27, 31, 29, 33, 30, 26, 34])

# %% [markdown]
# 1. Make the array `fahrenheit`: multiply each temperature by 9/5, and then add 32.
# 2. Pick Wednesday's temperature from `celsius`, with an index.
# 3. Pick the three temperatures from Tuesday to Thursday from `celsius`, with a slice.

# %% exercise="arithmetic-positions"
fahrenheit = celsius * 9 / 5 + 32  # SOLUTION
wednesday = celsius[2]  # SOLUTION
tuesday_to_thursday = celsius[1:4]  # SOLUTION

# %%
check("arithmetic-positions", fahrenheit, wednesday, tuesday_to_thursday)

# %% [markdown]
# ### Asking a question of every value
#
# A comparison is elementwise too. It gives an array of `True` and `False`, which is called a **mask**. You can compare with `>`, `>=`, `<`, `<=`, `==` (equal) and `!=` (not equal).

# %%
wet = rain > 0
wet

# %% [markdown]
# A mask has two uses. `True` counts as 1 and `False` as 0, so its sum is a count. And inside square brackets, it keeps only the values where it is `True`.

# %%
print(wet.sum())
print(rain[wet])
print(rain[wet].mean())

# %% [markdown]
# It rained on 5 days, and those days had a mean of 14 mm.
#
# ### Exercise @hot-days: hot days
#
# Call a day hot when its temperature is *above* 30 °C. Use a mask on `celsius` to count the hot days, and to find their mean temperature.

# %% exercise="hot-days"
hot_days = (celsius > 30).sum()  # SOLUTION
hot_mean = celsius[celsius > 30].mean()  # SOLUTION

# %%
check("hot-days", hot_days, hot_mean)

# %% [markdown]
# ## 5. Decimals
#
# What will Python say to this question?

# %%
print(0.1 + 0.2 == 0.3)
print(0.1 + 0.2)

# %% [markdown]
# A computer keeps only about 16 digits of a number, so tiny rounding errors appear. Do not compare calculated decimals with `==`. Ask `np.allclose` whether they are *almost* equal. It works on whole arrays too.

# %%
np.allclose(0.1 + 0.2, 0.3)

# %% [markdown]
# To put a number into a sentence, use an **f-string**: a string with `f` before its first quote. Python calculates whatever stands in `{ }`, and `:.2f` shows it with two decimals.

# %%
print(f"Thursday brought {100 * rain[3] / rain.sum():.2f}% of the week's rain.")

# %% [markdown]
# ## 6. Functions
#
# Many exercises ask for a function. `return` can hand back two results, with a comma between them.


# %%
def days_and_total(amounts, limit):
    above = amounts > limit
    return above.sum(), amounts[above].sum()


# %%
days, total = days_and_total(rain, limit=10)
print(f"{days} days had more than 10 mm. Together they had {total} mm.")

# %% [markdown]
# The function uses only its **arguments**, `amounts` and `limit`, and never `rain`. So it works for any array. `limit=10` gives an argument by its name.
#
# To repeat a calculation for several values, use a **list comprehension**. Read this one as "the number of days above the limit, for each limit in this list".

# %%
[np.sum(rain > limit) for limit in [0, 10, 20]]

# %% [markdown]
# Five days were above 0 mm, three above 10 mm, and one above 20 mm.
#
# ### Exercise @two-results: a function with two results
#
# Write `mean_and_range`. It gets an array, and returns two numbers: first the mean, and then the **range**, which is the largest value minus the smallest. For `rain`, they are 10 and 31. The check will try other arrays.


# %% exercise="two-results"
def mean_and_range(values):
    return values.mean(), values.max() - values.min()  # SOLUTION


# %%
check("two-results", mean_and_range)

# %% tags=["facts"]
stated("10 31", mean_and_range(rain))
assert list(miss**2) == [4, 4, 0, 36, 16, 0, 1]

# %% [markdown]
# ## 7. Pictures
#
# A picture takes four steps.
#
# 1. `plt.subplots()` makes a **figure**, `fig`, and an area to draw in, `ax`. That area is called the **axes**.
# 2. `ax.scatter` draws points, and `ax.plot` joins points with a line. Both take the x values first.
# 3. `ax.set` names the two directions, and `ax.legend` lists the labels.
# 4. `plt.show()` shows the result.

# %% tags=["slide-figure"] alt="Rain in mm on days 1 to 7. Dots are the measurements, and a line joins the forecasts. Both peak on day 4."
day = np.array([1, 2, 3, 4, 5, 6, 7])

fig, ax = plt.subplots()
ax.scatter(day, rain, label="measured")
ax.plot(day, forecast, color="black", label="forecast")
ax.set(xlabel="day (1 is Monday)", ylabel="rain (mm)")
ax.legend()
plt.show()

# %% [markdown]
# <slide>The measured rain (the points) lies close to the forecast (the line), so the forecast was good. The widest gap is on day 4.</slide>
#
# `plt.subplots(1, 2)` makes one row of two axes, side by side. `figsize` is the width and the height, in inches.

# %% tags=["slide-figure"] alt="Two scatter plots. Left: measured rain against forecast rain. Right: each day's miss, from −4 to 6 mm."
fig, (left, right) = plt.subplots(1, 2, figsize=(8, 3.2))
left.scatter(forecast, rain)
left.set(xlabel="forecast (mm)", ylabel="measured (mm)")
right.scatter(day, miss)
right.set(xlabel="day (1 is Monday)", ylabel="measured − forecast (mm)")
plt.show()

# %% [markdown] tags=["slide-quiz"]
# <slide>On the left, a higher forecast goes with more rain. On the right, the misses fall on both sides of zero.</slide> We will judge our own predictions with pictures like these.
#
# ## Check your understanding
#
# Choose an answer, and then click it.
#
# **1. You open a lesson and run a cell in the middle. It says `NameError: name 'np' is not defined`. Why?**
#
# <details><summary>NumPy is not installed.</summary>
#
# **No.** That would give a `ModuleNotFoundError`, at the `import` line.
#
# </details>
# <details><summary>The kernel has not run the cells above.</summary>
#
# **Yes.** The results that you see were saved earlier. Choose Run → Run All Cells.
#
# </details>
# <details><summary>The notebook is damaged.</summary>
#
# **No.** The notebook is fine. The name is missing only from the kernel's memory.
#
# </details>
#
# **2. `a` is `np.array([4, 7, 1, 9])`. What is `(a > 5).sum()`?**
#
# <details><summary>2</summary>
#
# **Yes.** The mask has `True` in two places, and each counts as 1.
#
# </details>
# <details><summary>16</summary>
#
# **No.** That is `a[a > 5].sum()`, which adds the values 7 and 9. Here we add up the mask itself.
#
# </details>
# <details><summary>True</summary>
#
# **No.** The comparison gives four answers, one for each value. Their sum is a number.
#
# </details>

# %% tags=["facts"]
a = np.array([4, 7, 1, 9])
assert ((a > 5).sum(), a[a > 5].sum()) == (2, 16)
assert day[np.argmax(abs(miss))] == 4

# %% [markdown]
# ## Recap
#
# <slide>
# - Run cells from the top. When you are lost, restart the kernel and run them all.
# - Read the last line of an error first.
# - Arithmetic and comparisons act on every value of an array. An index starts at 0.
# - Compare decimals with `np.allclose`.
# </slide>
#
# ## Terms
#
# | English | Indonesian | Meaning |
# |---|---|---|
# | cell | sel | one block of text or code |
# | kernel | kernel | the program that runs the code and remembers the variables |
# | library | pustaka | code that we load with `import` |
# | error message | pesan kesalahan | what went wrong, and where |
# | array | array, larik | numbers in a fixed order |
# | elementwise | per elemen | done to each value separately |
# | index | indeks | a position, counted from 0 |
# | slice | irisan | neighbouring values, such as `rain[2:5]` |
# | mask | array boolean | an array of `True` and `False` |
# | argument | argumen | a value that we give to a function |
#
# ## In R
#
# Lines that start with `#>` show what R prints. R calls an array a *vector*. Take care: R counts from 1, includes both ends of a slice, and writes a power with `^`.
#
# ```r
# rain <- c(12, 0, 5, 31, 8, 0, 14)
# rain[1]
# #> [1] 12
# rain[3:5]
# #> [1]  5 31  8
# c(sum(rain > 0), mean(rain[rain > 0]), 2^3)
# #> [1]  5 14  8
# ```
#
# These are the three results that tested your installation.
#
# ```r
# points <- data.frame(x = 1:10, y = c(5, 3, 6, 8, 10, 14, 12, 17, 19, 23))
# set.seed(918)
# round(runif(1), 6)
# #> [1] 0.518636
# coef(lm(y ~ x, points))[["x"]]
# #> [1] 2.090909
# set.seed(918)
# nnet::nnet(y ~ x, points, size = 2, maxit = 5, linout = TRUE, trace = FALSE)$value
# #> [1] 327.981
# ```
#
# ## Read next
#
# - VanderPlas, *Python Data Science Handbook*: ["Introduction to NumPy"](https://jakevdp.github.io/PythonDataScienceHandbook/02.00-introduction-to-numpy.html).
