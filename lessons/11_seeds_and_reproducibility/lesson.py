# %% [markdown]
# # 11 · Seeds and reproducibility
#
# **Time:** about 70 minutes. **Before this:** lessons 09 and 10.
#
# Lesson 10 drew its conclusions from one seed, on one computer. Would they be the same with another seed? Would they even be the same with the *same* seed, on your neighbour's laptop? A result is **reproducible** if someone else can repeat the work and get it again.
#
# After this lesson you can:
#
# - summarise many runs with a median and a box plot;
# - explain why another seed, or another computer, gives another network;
# - measure which conclusions of a study can be trusted.
#
# We start from section 4.8 of "the report", a 2026 machine-learning practicum report from Universitas Bengkulu. This lesson trains many networks, so a few cells take some seconds.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from helpers import (
    RRandom,
    fit_linear,
    fit_network,
    fit_snapshots,
    load_iris,
    run_grid,
    set_up,
    split_train_test,
)
from helpers.data.report_figures import REPORT_TABLES, REPORT_TEXT
from helpers.exercises import check, hint
from helpers.explorers import explore_drift
from helpers.plots.reruns import plot_reruns
from helpers.plots.study import plot_seed_spread

set_up()

# %% tags=["facts"]
from lessons.facts import cited, stated

# %% [markdown]
# ## 1. Twenty seeds
#
# The data, the split and the line are those of lesson 10.


# %%
def mse(model, rows):
    return np.mean((rows["Petal.Width"] - model.predict(rows)) ** 2)


iris = load_iris()
train, test = split_train_test(iris, train_fraction=0.8, seed=918)
formula, sizes = "Petal.Width ~ .", [10, 20, 30]
line_mse = mse(fit_linear(formula, train), test)
print(f"The line's test MSE is {line_mse:.4f}")

# %% [markdown]
# The report fits its six networks again, with the seeds 1 to 20. The split stays the same, so only the starting weights change. That makes 120 networks. We also keep each run at maxit 20, before it overfits.
#
# Before you run the cell: how many of the 120 will beat the line?

# %%
runs = run_grid(formula, train, test, sizes, [20, 250, 500], range(1, 21), standardize=False)
long_runs = runs[runs["maxit"] >= 250]
len(long_runs)

# %% [markdown]
# We need one number for the twenty runs of each network. Suppose that five seeds gave the errors 0.04, 0.9, 0.03, 0.06 and 0.05. Put them in order: 0.03, 0.04, 0.05, 0.06, 0.9. The one in the middle, 0.05, is the **median**.

# %%
five = np.array([0.04, 0.9, 0.03, 0.06, 0.05])
print(f"median {np.median(five):.3f}, mean {five.mean():.3f}")

# %% [markdown]
# One bad run has pulled the mean far above the other four. The median would not move even if that run were a hundred times worse. So the median describes a *typical* run, and we report the worst run beside it.
#
# ### Exercise 11.1: a median by hand
#
# Six seeds gave the errors below. With an even count, the median is halfway between the two middle values. Find the median and the mean, to two decimals.
#
# | 0.09 | 0.03 | 2.40 | 0.05 | 0.16 | 0.07 |
# |---|---|---|---|---|---|

# %% exercise="11.1"
median_of_six = (0.07 + 0.09) / 2  # SOLUTION
mean_of_six = (0.09 + 0.03 + 2.40 + 0.05 + 0.16 + 0.07) / 6  # SOLUTION

# %%
check("11.1", median_of_six, mean_of_six)

# %% [markdown]
# Here is the report's **Table 8**. Grouping by two columns makes one group for each pair of values. The last two columns quote the report; `NaN` marks a figure that its text does not give.

# %% tags=["varies"]
groups = long_runs.groupby(["maxit", "size"])
table_8 = pd.DataFrame({"median training MSE": groups["train_mse"].median()})
table_8["median test MSE"] = groups["test_mse"].median()
table_8["worst test MSE"] = groups["test_mse"].max()
table_8["seeds that beat the line"] = [(run["test_mse"] < line_mse).sum() for _, run in groups]
table_8.index = [f"{size}/{maxit}" for maxit, size in table_8.index]
table_8["median, report's text"] = REPORT_TEXT["median_test_mse"]
table_8["median, report's table"] = REPORT_TABLES["median_test_mse"]
table_8.round(4)

# %% [markdown]
# The overfitting of lesson 10 was no accident of seed 918. From 10/250 to 30/500 the median training error falls, and the median test error rises many times over. In the report's text, only 3 of the 120 networks beat the line, and the worst has a test MSE of 17.6998.
#
# One conclusion does change. With seed 918, the report's best network was 20/250. By the report's medians, it is 10/250.
#
# A **box plot** shows all twenty runs at once. The box holds the middle half of them, and the bar across it is the median. Here the thin lines reach the best and the worst run. This is the report's **Figure 5**.

# %%
fig, ax = plt.subplots(figsize=(8, 4.5))
plot_seed_spread(ax, long_runs, line_mse, ylabel="Test MSE, cm²")
plt.show()

# %% [markdown]
# Each dot is a seed. Nearly all lie above the line's dotted level. The boxes overlap, and the scale is logarithmic: with the same settings, one seed can be ten times worse than another. So comparing two settings by one run of each tells you very little.
#
# ### Exercise 11.2: summarise a seed study
#
# `errors` is an array with one test error for each seed. Return three numbers: their median, the *best* error, and the share of the seeds (from 0 to 1) that beat the error `target`.


# %% exercise="11.2"
def summarise(errors, target):
    return np.median(errors), errors.min(), np.mean(errors < target)  # SOLUTION


# %%
check("11.2", summarise)

# %% tags=["facts"]
cited("17.6998")
assert REPORT_TABLES["median_test_mse"].idxmin() == "10/250"
assert REPORT_TEXT["test_mse"].idxmin() == "20/250"
first_row, last_row = table_8.loc["10/250"], table_8.loc["30/500"]
assert last_row["median training MSE"] < first_row["median training MSE"]
assert last_row["median test MSE"] > 3 * first_row["median test MSE"]
assert table_8["seeds that beat the line"].sum() < 12
assert (groups["test_mse"].max() / groups["test_mse"].min()).median() > 10

# %% [markdown]
# ## 2. Why the seed matters
#
# The line's loss is a single bowl, so descent reaches the same bottom from any start. A network's loss has many valleys. We can see this in a network with one input and two hidden units. We train it from two seeds, until it converges.

# %%
tiny = {"formula": "Petal.Width ~ Petal.Length", "data": train, "size": 2, "standardize": False}
net_a = fit_network(**tiny, seed=1, maxit=2000)  # ** passes the dictionary as options.
net_b = fit_network(**tiny, seed=6, maxit=2000)
for net in [net_a, net_b]:
    print(f"converged: {net.converged}, training MSE {mse(net, train):.3f}")

# %% [markdown]
# Both have stopped, yet one is worse. Why does it not move to the other's weights? Let us walk there in a straight line, and measure the loss on the way. With `maxit=0`, `fit_network` only measures the weights that we give it.

# %%
walk = np.linspace(-0.2, 1.2, 29)
mixtures = [net_a.weights + part * (net_b.weights - net_a.weights) for part in walk]
losses = [fit_network(**tiny, initial_weights=w, maxit=0).loss for w in mixtures]

fig, ax = plt.subplots()
ax.plot(walk, losses)
ax.plot([0, 1], [net_a.loss, net_b.loss], "o")
ax.set(xlabel="Part of the way from seed 1's weights to seed 6's", ylabel="Loss E (cm²)")
plt.show()

# %% [markdown]
# Each dot lies in a valley, and there is a hill between them. Training follows the gradient downhill, so from the bottom of a valley it has nowhere to go. A point that is lower than everything near it is a **local minimum**. It need not be the lowest point of all. The starting weights decide which valley a network enters.
#
# The report's networks have up to 211 weights, and stop before they reach any bottom. But each seed sends them down a different way.

# %% tags=["facts"]
assert net_a.loss < net_b.loss and max(losses[5:24]) > 2 * net_b.loss
assert losses[3] > net_a.loss < losses[5] and losses[23] > net_b.loss < losses[25]

# %% [markdown]
# ## 3. The last bit
#
# So we fix the seed. On one computer, that gives the same network every time. But lesson 10 found two sets of results in the report, both for seed 918. To understand that, we must look at how a computer keeps numbers.
#
# Before you run the next cell: will the two sums be equal?

# %%
print((0.1 + 0.2) + 0.3)
print(0.1 + (0.2 + 0.3))

# %% [markdown]
# They are not. A computer keeps a number as 53 binary digits, or **bits**, which is about 16 decimal digits. This form is called **floating point**. Every result is rounded to fit, so adding in another order can change the **last bit**.
#
# Functions such as `exp`, which is inside every sigmoid, are rounded too. Two operating systems, or two processors, may round them a little differently. Both are right to about 16 digits.
#
# How small is such a change? Here are the report's starting weights for size 20. A network with 5 inputs has $7q + 1$ weights. `np.nextafter(start, 1)` moves each to the very next number that the computer can keep, in the direction of 1.


# %%
def starting_weights(size, seed):
    return RRandom(seed).uniform(7 * size + 1, -0.7, 0.7)


start = starting_weights(20, seed=918)
twin_start = np.nextafter(start, 1)
print(f"{start[0]:.18f}\n{twin_start[0]:.18f}")
print(f"largest change: {np.abs(twin_start - start).max():.0e}")

# %% [markdown]
# `1e-16` is Python's way to write $10^{-16}$. Compared with 1, that is like the width of a thin hair compared with the distance to the Sun.
#
# ## 4. Two runs drift apart
#
# We train one network from `start`, and its twin from `twin_start`. We call the largest difference between their weights the **gap**.
#
# Before you run the next cell: how large will the gap be after 500 iterations?

# %%
maxits = range(0, 501, 10)
first = fit_snapshots(formula, train, 20, maxits, initial_weights=start, standardize=False)
twin = fit_snapshots(formula, train, 20, maxits, initial_weights=twin_start, standardize=False)
gaps = [np.abs(first[maxit].weights - twin[maxit].weights).max() for maxit in maxits]

fig, ax = plt.subplots()
ax.plot(maxits, gaps)
ax.set(xlabel="Iterations (maxit)", ylabel="Gap in the weights (log scale)", yscale="log")
plt.show()

# %% [markdown]
# The gap climbs from $10^{-16}$ to more than 1. In the end it is as large as the weights themselves: these are two different networks.
#
# The first part of the curve is roughly straight. On a log scale, that means that the gap is *multiplied* by about the same factor again and again. Here it grows ten times in roughly 7 iterations. From $10^{-16}$ to 1 there are 16 factors of ten, so they take about 16 × 7 = 112 iterations.
#
# Why multiplied? Slightly different weights give a slightly different gradient. BFGS estimates the curvature from the gradients, and takes very long steps where the loss is nearly flat. A long step in a slightly different direction ends in a clearly different place, and the next step starts from there. A process that keeps multiplying tiny differences is called **chaotic**. It is not random: exactly the same start gives exactly the same end.

# %% tags=["varies"]
for maxit in [30, 250, 500]:
    errors = f"{mse(first[maxit], test):.6f} and {mse(twin[maxit], test):.6f}"
    print(f"test MSE at maxit {maxit:3}: {errors}")

# %% [markdown]
# At 30 the twins agree in every digit shown. At 250 and 500 they do not.
#
# > **Key idea.** A seed fixes the start, but not the rounding. After a short training, computers agree. After a long, chaotic one, each has a network of its own.
#
# ### Exercise 11.3: how long do they agree?
#
# In another study the gap starts at $10^{-12}$, and grows ten times in every 5 iterations. After how many iterations does it reach 0.0001, and so show in the fourth decimal?

# %% exercise="11.3"
iterations_needed = (12 - 4) * 5  # SOLUTION

# %%
check("11.3", iterations_needed)

# %% tags=["facts"]
stated("0.0001", 10.0**-4)
assert gaps[0] < 2e-16 and gaps[-1] > 1 and gaps[-1] > np.median(np.abs(first[500].weights))
assert 5 < 1 / np.polyfit(maxits[:11], np.log10(gaps[:11]), 1)[0] < 9
assert abs(mse(first[30], test) - mse(twin[30], test)) < 1e-8
assert all(abs(mse(first[t], test) - mse(twin[t], test)) > 1e-6 for t in (250, 500))
assert 10e-6 < 1e-16 * 1.496e11 < 20e-6  # Metres.

# %% [markdown]
# ### Exercise 11.4: the drift in the predictions
#
# Different weights might still give the same predictions, so let us measure those. You get two 2-D arrays of predictions, one for each run. Each has a row for every maxit, and a column for every test flower. Return an array with one number for each maxit: the largest distance between the two predictions for a flower.


# %% exercise="11.4"
def drift_curve(first_predictions, twin_predictions):
    return np.abs(first_predictions - twin_predictions).max(axis=1)  # SOLUTION


# %%
check("11.4", drift_curve)

# %% [markdown]
# ### Explore: two runs
#
# Here the twin starts with one small number added to every weight. That is not quite the change that we made above, so it ends at yet another test error. On the left is the gap. On the right are the two test errors, drawn as far as maxit.

# %%
explore_drift()

# %% [markdown]
# **Predict, then try.**
#
# 1. Drag maxit from 0 to 500. When can you first *see* two test errors? Then set the change to "none". Do the runs still part?
# 2. A change of 1e-8 is a hundred million times larger than 1e-16. Are the two runs much further apart at maxit 500?
# 3. Go back to 1e-16, and switch on weight decay. It adds a penalty for large weights to the loss, as lesson 13 will explain. What happens to the gap?
#
# <details><summary>What you should find</summary>
#
# 1. Only after 100 iterations or more, although the gap grows from the start. With no change, the gap stays exactly 0, which a log scale can't show. Nothing in the training is random.
# 2. No. They part *sooner*, but they end about as far apart. The gap stops growing quickly once the networks are unrelated.
# 3. It still grows at first, but then it shrinks. Both runs settle at almost the same minimum, and their test errors agree. A model that is kept from overfitting is also easier to reproduce.
#
# </details>
#
# ## 5. The report's text and its tables
#
# We can now imitate other computers. We move each starting weight by one last bit, up or down at random, and run the whole study again. Each repeat is a **trial**. The function `study` takes starting weights for each size, and returns every model's test MSE.


# %%
def study(train_rows, test_rows, starts):
    errors = {"line": mse(fit_linear(formula, train_rows), test_rows)}
    for size, weights in zip(sizes, starts, strict=True):
        options = {"initial_weights": weights, "standardize": False}
        nets = fit_snapshots(formula, train_rows, size, [20, 250, 500], **options)
        for maxit, net in nets.items():
            errors[f"{size}/{maxit}"] = mse(net, test_rows)
    return errors


# %%
def last_bit_trial(trial):
    starts = [starting_weights(size, seed=918) for size in sizes]
    # Towards a random number from -100 to 100, so up or down with about equal chances.
    moved = [np.nextafter(w, RRandom(trial).uniform(len(w), -100, 100)) for w in starts]
    return study(train, test, moved)


trials = range(1, 9)
last_bit = pd.DataFrame([last_bit_trial(trial) for trial in trials])

# %%
fig, ax = plt.subplots(figsize=(9, 4.5))
quoted = {"report's text": REPORT_TEXT["test_mse"], "report's Table 6": REPORT_TABLES["test_mse"]}
plot_reruns(ax, last_bit[REPORT_TEXT.index], quoted, line_mse)
plt.show()

# %% [markdown]
# Every dot has seed 918, and still the dots differ, most of all for the large networks at maxit 500. The report's two figures for each network differ by about as much as two of our trials do.
#
# What does the evidence show?
#
# - The report's text and printed output agree on everything short: the split, the line, and the networks at maxit 20 and 30. That points to the same data and the same starting weights.
# - They disagree only after long training, and by amounts that a last bit can cause.
# - R on a usual Linux PC gives the figures of the text.
#
# So the likely story is that the text was written from one run, and the tables were printed from another, with slightly different rounding. We do not know what computer made the tables, and we can't prove the story. But neither set of figures needs a mistake to explain it. To avoid this in your own report, make the text and the tables from the same run.

# %% tags=["facts"]
six_names = list(REPORT_TEXT.index)
report_apart = np.abs(np.log(REPORT_TEXT["test_mse"] / REPORT_TABLES["test_mse"]))
assert report_apart.mean() < np.ptp(np.log(last_bit[six_names].to_numpy()), axis=0).mean()
assert np.ptp(last_bit["20/20"]) < 1e-9

# %% [markdown]
# ## 6. Which claims survive?
#
# If the digits can't be repeated, what can? We test the report's conclusions against three kinds of change, from small to large. We have the last-bit trials, and the twenty seeds of section 1. `.pivot` rearranges those into the same shape: a row for each trial, and a column for each network.

# %%
runs["network"] = runs["size"].astype(str) + "/" + runs["maxit"].astype(str)
other_seeds = runs.pivot(index="seed", columns="network", values="test_mse")
other_seeds["line"] = line_mse

# %% [markdown]
# The third change is the largest. A new seed draws a new split as well as new starting weights, as your own seed did in lesson 10.


# %%
def split_trial(seed):
    train_rows, test_rows = split_train_test(iris, train_fraction=0.8, seed=seed)
    return study(train_rows, test_rows, [starting_weights(size, seed) for size in sizes])


other_splits = pd.DataFrame([split_trial(seed) for seed in trials])

# %% [markdown]
# Each claim is true or false in each trial. True counts as 1, so the mean is the share of trials in which the claim holds. `.all(axis=1)` asks whether a whole row is true, and `.idxmin(axis=1)` names each row's smallest column.


# %%
def shares(results):
    short = results[["10/250", "20/250", "30/250"]]
    long = results[["10/500", "20/500", "30/500"]]
    six = short.join(long)  # The two tables, side by side.
    claims = {
        "The line beats all six": results["line"] < six.min(axis=1),
        "The worst has maxit 500": long.max(axis=1) > short.max(axis=1),
        "The best has maxit 250": short.min(axis=1) < long.min(axis=1),
        "500 is worse at every size": (long.to_numpy() > short.to_numpy()).all(axis=1),
        "The worst is 30/500": six.idxmax(axis=1) == "30/500",
        "The best is 20/250": six.idxmin(axis=1) == "20/250",
        "20/20 beats the line": results["20/20"] < results["line"],
    }
    return pd.DataFrame(claims).mean()


# %% [markdown]
# Before you run the next cell: which claim will be the weakest?

# %% tags=["varies"]
changes = {"last bit": last_bit, "other seeds": other_seeds, "other splits": other_splits}
survival = pd.DataFrame({f"{name} (%)": 100 * shares(rows) for name, rows in changes.items()})
survival.round().astype(int)

# %% [markdown]
# Eight trials give only a rough share: one trial moves it by more than 12 points, and another computer gives another table. For steadier shares, set `trials = range(1, 101)` in section 5, and run the cells again from there. That takes a minute or two.
#
# Read the table from the top. The broad claims are strong: the line usually wins, and the worst network is nearly always one that trained for longer. The two claims that name one network are weak. A change in the last bit is often enough to overturn them.
#
# The last row is a warning about lesson 10. Stopping at 20 beats the line on the report's split, on every computer. On other splits it often loses. Eight are too few to say how often: over 50 splits, it loses about as often as it wins. So that win is reproducible, and yet it was the luck of one split. What early stopping really gives here is a tie with the line.
#
# > **Key idea.** Getting the same digits again does not make a conclusion true. Change what should not matter (the seed, the split), and report what stays the same.

# %% tags=["facts"]
assert survival.loc["The line beats all six"].min() >= 50
assert (
    survival.loc["The best is 20/250"].mean() < 50 < survival.loc["The worst has maxit 500"].mean()
)
assert survival.loc["20/20 beats the line", "last bit (%)"] == 100
assert survival.loc["20/20 beats the line", "other splits (%)"] < 75
assert np.ptp(np.log(last_bit[six_names].to_numpy()), axis=0).argmax() >= six_names.index("20/500")
against_line = []
for seed in range(1, 51):
    some, others = split_train_test(iris, train_fraction=0.8, seed=seed)
    brief = fit_network(formula, some, size=20, maxit=20, seed=seed, standardize=False)
    against_line.append(mse(brief, others) / mse(fit_linear(formula, some), others))
assert 0.3 < np.mean(np.array(against_line) < 1) < 0.7 and 0.9 < np.median(against_line) < 1.1

# %% [markdown]
# ### Exercise 11.5: one more claim
#
# The report also finds that at maxit 500, a larger network is worse: 10/500 has a smaller test MSE than 20/500, and 20/500 a smaller one than 30/500. Return the share of the trials (from 0 to 1) in which both are true. `results` is a data frame like `last_bit`. To join two comparisons of columns, write `(a < b) & (c < d)`.


# %% exercise="11.5"
def share_larger_is_worse(results):
    # BEGIN SOLUTION
    holds = (results["10/500"] < results["20/500"]) & (results["20/500"] < results["30/500"])
    return holds.mean()
    # END SOLUTION


# %%
check("11.5", share_larger_is_worse)

# %% [markdown]
# ### Challenge 11.6: is gradient descent chaotic too?
#
# Repeat the twin experiment with `optimizer="gd"`, which takes small steps of gradient descent. How large is the gap after 500 iterations? Look at the loss too. Is this a better way to train?

# %% exercise="11.6"
# BEGIN SOLUTION
descent = {"size": 20, "maxit": 500, "optimizer": "gd", "standardize": False}
slow, slow_twin = (
    fit_network(formula, train, initial_weights=w, **descent) for w in [start, twin_start]
)
print("The gap is below 1e-12:", np.abs(slow.weights - slow_twin.weights).max() < 1e-12)
print(f"Loss after 500 steps: {slow.loss:.1f}. BFGS after 10: {first[10].loss:.1f}")
# These short steps do not multiply the gap. But 500 of them do less than 10 steps of BFGS,
# so the network has not yet reached the flat region in which the twins parted.
# END SOLUTION

# %% tags=["facts"]
assert slow.loss > first[10].loss

# %% [markdown]
# ## Check your understanding
#
# Choose an answer, and then click it.
#
# **1. You and a friend run the same code with the same seed. Your test MSEs agree at maxit 20, and differ at 500. What is the likely cause?**
#
# <details><summary>One of you has a different split.</summary>
#
# **No.** Then the results at maxit 20 would differ too.
#
# </details>
# <details><summary>Your computers round differently, and training multiplied the difference.</summary>
#
# **Yes.** At 20 the gap is still far too small to see. Both results are correct.
#
# </details>
# <details><summary>BFGS draws new random numbers at each step.</summary>
#
# **No.** Only the starting weights are random. The same start on the same computer gives the same end.
#
# </details>
#
# **2. With one seed, size 20 has a smaller test MSE than size 10. What should you do next?**
#
# <details><summary>Report that size 20 is better, and give the seed.</summary>
#
# **No.** Giving the seed is good practice. But another seed may reverse the order, so the claim is still weak.
#
# </details>
# <details><summary>Try many seeds, and report the best run of each size.</summary>
#
# **No.** The best run is the luckiest one, and you would be choosing it by the test rows.
#
# </details>
# <details><summary>Try many seeds and splits, and compare the medians and the spread.</summary>
#
# **Yes.** Then you can see whether the sizes differ by more than the runs of one size do.
#
# </details>
#
# **3. A computer keeps 32 digits in place of 16. The gap still grows ten times in 7 iterations. When do the twins part?**
#
# <details><summary>After about twice as many iterations.</summary>
#
# **Yes.** There are now 32 factors of ten to climb, in place of 16. That is still well before 500.
#
# </details>
# <details><summary>Never, in practice.</summary>
#
# **No.** That would be so if the gap grew by adding. It grows by multiplying, which soon uses up any number of digits.
#
# </details>
# <details><summary>At the same iteration.</summary>
#
# **No.** The gap starts much smaller, so it needs longer to become visible.
#
# </details>

# %% [markdown]
# ## Recap
#
# - Different starting weights lead into different valleys. Run many seeds, and report the median and the spread.
# - Computers keep about 16 digits, and may differ in the last bit.
# - Long training of these networks is chaotic. It multiplies a last-bit change until the networks are unrelated.
# - The report's broad conclusions survive such changes. Its choice of one best network does not.
# - State your seed, your software and your computer. Trust a claim when it survives other seeds and other splits.
#
# ## Terms
#
# | English | Indonesian | Meaning |
# |---|---|---|
# | reproducible | dapat direproduksi | someone else can get the same result |
# | starting weights | bobot awal | the random weights before training |
# | median | median, nilai tengah | the middle value, after sorting |
# | box plot | diagram kotak garis | a picture of the median and the spread |
# | local minimum | minimum lokal | a point lower than everything near it |
# | floating point | titik kambang | how a computer keeps a number, to about 16 digits |
# | last bit | bit terakhir | the smallest change that a stored number can have |
# | rounding error | galat pembulatan | the difference between a stored number and the true one |
# | chaotic | kaotik | multiplying tiny differences until they are large |
# | trial | ulangan | one repeat of an experiment |
#
# ## In R
#
# Lines that start with `#>` show what R prints. R's training is chaotic in just the same way. `sessionInfo()` prints the software and the system, for your report.
#
# ```r
# library(nnet)
# set.seed(918)
# drawn <- sample(150, 120)
# train <- iris[drawn, ]
# test <- iris[-drawn, ]
# fit <- function(...) nnet(Petal.Width ~ ., train, size = 20, linout = TRUE, trace = FALSE, ...)
#
# errors <- sapply(1:20, function(seed) {
#   set.seed(seed)
#   mean((test$Petal.Width - predict(fit(maxit = 20), test))^2)
# })
# round(c(median(errors), max(errors)), 4)  # boxplot(errors) draws them.
# #> [1] 0.0215 0.0290
#
# set.seed(918)
# start <- runif(141, -0.7, 0.7)
# gap <- function(maxit) {
#   max(abs(fit(Wts = start, maxit = maxit)$wts - fit(Wts = start + 1e-16, maxit = maxit)$wts))
# }
# c(gap(20) < 1e-8, gap(500) > 1)
# #> [1] TRUE TRUE
# ```
