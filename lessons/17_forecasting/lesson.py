# %% [markdown] tags=["slide-opening"]
# # 17 · Forecasting
#
# **Time:** the core takes one 100-minute practical, or about two to three hours alone. The optional sections add about 25 minutes, and your own report about two hours. **Before this:** lesson 13. **Bring:** a series of your own, if you have one.
#
# How many people will take the train next year? Nobody has measured next year's inputs. All that we have is the past of the series itself. Can a network learn from that, and is it better than a simple rule?
#
# After this lesson you can:
#
# - explain why a series must be split by time;
# - find a series' lags, turn it into a table, and forecast many steps ahead;
# - compare a forecast fairly with simple and classical rivals;
# - test whether the hidden units add anything.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from statsmodels.datasets import sunspots
from statsmodels.tsa.holtwinters import ExponentialSmoothing

from helpers import (
    RRandom,
    fit_forecaster,
    fit_network,
    load_airline,
    load_commuter_rail,
    regression_metrics,
    set_up,
    split_train_test,
)
from helpers.exercises import check, hint, yours_or_ours
from helpers.explorers import explore_forecast
from helpers.plots.series import plot_autocorrelation, plot_forecasts, plot_interval, plot_series
from helpers.plots.style import GREEN, GREY, LINE, NETWORK, TEST, TRAIN
from line_to_net.export import export_report
from line_to_net.lab import choose_series

set_up(edition=3)

# %% tags=["facts"]
from scipy.signal import find_peaks
from statsmodels.tsa.stattools import acf

from lessons.facts import stated
from line_to_net.lab.series_study import fewest_to_test

# %% [markdown]
# ## 1. A random split misleads
#
# A **time series** is one quantity, measured at regular times. We first make one that nobody can predict. It starts at 0, and each day it moves up or down by a random amount. This is a **random walk**. `np.cumsum` adds up the moves so far.
#
# <slide>A network gets only the number of the day, and must predict the random walk. We test it twice: on 40 random days, and on the last 40.</slide> Before you run the cell: what test R² do you expect?

# %% tags=["varies", "slide-figure"] alt="A random walk over 200 days, with a network's curve, drawn twice. With random test days, the test R² is 0.9. With the last 40 days, it is −2.6."
moves = RRandom(918).uniform(200, -1, 1)
walk = pd.DataFrame({"day": np.arange(200), "y": np.cumsum(moves)})
splits = [split_train_test(walk, seed=918), (walk[:160], walk[160:])]

fig, axes = plt.subplots(1, 2, figsize=(9, 3.4), sharey=True)
for ax, (train, test) in zip(axes, splits, strict=True):
    net = fit_network("y ~ day", train, size=8, decay=0.01, maxit=200)
    r2 = regression_metrics(test["y"], net.predict(test))["R2"]
    ax.plot(train["day"], train["y"], ".", color=TRAIN, label="training")
    ax.plot(test["day"], test["y"], "x", color=TEST, label="test")
    ax.plot(walk["day"], net.predict(walk), color=NETWORK, label="network")
    ax.set(title=f"test R² = {r2:.1f}", xlabel="day number", ylabel="y")
axes[0].legend()
plt.show()

# %% [markdown]
# <slide>On the left the network passes close to the random test days, but on the right it misses the last 40 days badly.</slide> Each random test day has training days on both sides, so the network only has to fill a small hole. A real forecast has no later days to help it. This is lesson 13's leakage again.
#
# <slide>
# > **Key idea.** Split a series by time. The last time that a model may see is the forecast's **origin**. Nothing from after it may reach the model, not even a mean.
# </slide>

# %% tags=["facts"]
some, others = splits[0]
net = fit_network("y ~ day", some, size=8, decay=0.01, maxit=200)
assert regression_metrics(others["y"], net.predict(others))["R2"] > 0.7 and r2 < 0

# %% [markdown]
# ## 2. Rivals first
#
# This series counts international airline passengers, in thousands a month, from 1949 to 1960. It comes from Box and Jenkins's book *Time Series Analysis*. We put the origin at the end of 1958, and forecast 24 months. That distance is the **horizon**.
#
# <slide>Two rules need no fitting. The **naive forecast** repeats the last value. The **seasonal naive forecast** repeats the last year.</slide> `np.tile` repeats an array.

# %% tags=["slide-figure"] alt="Airline passengers each month, from 1949 to 1960. Over the last two years, the naive forecast is a level line, and the seasonal naive forecast copies 1958."
airline = load_airline()
values = airline.to_numpy(dtype=float)
known, actual = values[:-24], values[-24:]
rules = {
    "naive": np.full(24, known[-1]),
    "seasonal naive": np.tile(known[-12:], 2),
}

fig, ax = plt.subplots(figsize=(8, 3.6))
plot_forecasts(ax, airline, rules, colour=GREEN)
ax.set(ylabel="passengers (thousands)")
plt.show()

# %% [markdown]
# <slide>The series climbs from year to year and peaks in every July or August, and both rules fall below it.</slide> The climb is its **trend**. The yearly pattern is its **season**, with a **period** of 12 months. The peaks grow as the series grows.
#
# How large is a miss of 30 thousand? We need something to compare it with. <slide>Take the known values 10, 20, 14, 22, with a period of 2. One period apart, they differ by 4 and by 2. So in the past, the seasonal naive rule missed by 3 on average. A forecast with an MAE of 6 then has a **mean absolute scaled error**, or MASE, of 6 / 3 = 2.
#
# $$\text{MASE} = \frac{\text{MAE of the forecast}}{\text{mean of } |y_t - y_{t-m}| \text{ over the known values}}$$
# </slide>
#
# Here $y_t$ is the value at time $t$, and $m$ is the period. Lower is better. MASE has no unit, and unlike MAPE it works when some values are 0.
#
# ### Exercise @scaled-error: MASE
#
# `future` holds the real values, `forecast` their forecasts, and `past` the known values. Return the MASE. `past[period:]` drops the first `period` values, and `past[:-period]` drops the last.


# %% exercise="scaled-error"
def mase(future, forecast, past, period):
    # BEGIN SOLUTION
    scale = np.mean(np.abs(past[period:] - past[:-period]))
    return np.mean(np.abs(future - forecast)) / scale
    # END SOLUTION


# %%
check("scaled-error", mase)

# %% [markdown]
# A statistician would bring a stronger rival. **Exponential smoothing** keeps a level, a trend and a seasonal pattern. After each month, it moves each of them a little towards what it has just seen. This form is called Holt–Winters, and the library statsmodels has it. `"mul"` makes the season multiply the level, so that the peaks can grow. `"add"` makes the trend add an amount each month.


# %%
def holt_winters(past, steps):
    season = {"seasonal": "mul", "seasonal_periods": 12}
    return ExponentialSmoothing(past, "add", **season).fit().forecast(steps)


# %% tags=["varies"]
score = yours_or_ours("scaled-error", mase)


def show_scores(forecasts):
    for name, forecast in forecasts.items():
        print(f"{name:16} MASE {score(actual, forecast, known, 12):.2f}")


show_scores(rules)
show_scores({"Holt–Winters": holt_winters(known, 24)})

# %% [markdown]
# Holt–Winters has less than half the error of the better rule. That is the rival to beat.

# %% tags=["facts"]
assert mase(np.array([7.0]), np.array([1.0]), np.array([10, 20, 14, 22]), 2) == 2
scored = {name: mase(actual, each, known, 12) for name, each in rules.items()}
assert mase(actual, holt_winters(known, 24), known, 12) < min(scored.values()) / 2
assert all(np.mean(each < actual) > 0.95 for each in rules.values())
assert set(values.reshape(-1, 12).argmax(axis=1)) <= {6, 7}

# %% [markdown]
# ## 3. The past as inputs
#
# <slide>A network needs a table. So we use earlier values as the inputs. The value $k$ steps before is called **lag** $k$. With lags 1 and 3, the series 5, 8, 6, 9, 7 gives two rows:
#
# | lag 1 | lag 3 | response |
# |---|---|---|
# | 6 | 5 | 9 |
# | 9 | 8 | 7 |
# </slide>
#
# The first three values get no row, because they have no lag 3. Predicting a series from its own lags is called **autoregression**.
#
# ### Exercise @lag-table: a lag table
#
# Positions count from 0, so the response 9 is `series[3]`. Its row is `[series[3 - 1], series[3 - 3]]`. The loop below visits every such time `t`. Fill in its `row`, with one value for each lag in the list `lags`, and then the array of `responses`.


# %% exercise="lag-table"
def lag_table(series, lags):
    rows = []
    for t in range(max(lags), len(series)):
        row = [series[t - lag] for lag in lags]  # SOLUTION
        rows.append(row)
    responses = series[max(lags) :]  # SOLUTION
    return np.array(rows), responses


# %%
check("lag-table", lag_table)

# %% [markdown]
# ### Which lags?
#
# <slide>A useful lag moves with the response. The correlation of a series with its own lag is its **autocorrelation**. We draw one bar for each lag. In pure noise, about 95% of the bars would end inside the grey band.</slide>
#
# Before you read on: where do the bars have their two peaks?

# %% tags=["slide-figure"] alt="The airline series' autocorrelation at lags 1 to 18. The bars are highest at lag 1, sink until lag 8, and rise to a second peak at lag 12."
fig, ax = plt.subplots(figsize=(8, 2.8))
plot_autocorrelation(ax, known, 18)
plt.show()

# %% [markdown]
# <slide>The bars peak at lag 1 and again at lag 12: last month, and the same month last year.</slide> All of them are high, because of the trend. We take each peak and the lag after it, so that a model can also see which way the series was moving.
#
# `learn` fits a network to your table. It returns a function that predicts one value from one list of inputs. <slide>With `size=0` there is no hidden layer. That leaves a linear model with weight decay, which statisticians call *ridge regression*. It is the network's fair rival, since only the hidden units differ.</slide>

# %%
make_table = yours_or_ours("lag-table", lag_table)
lags = [1, 2, 12, 13]


def learn(series, size, lags=lags, decay=1):
    X, y = make_table(series, lags)
    columns = [f"lag{lag}" for lag in lags]
    table = pd.DataFrame(X, columns=columns).assign(y=y)
    net = fit_network("y ~ .", table, size, decay=decay)
    return lambda row: net.predict(pd.DataFrame([row], columns=columns)).item()


linear, network = learn(known, size=0), learn(known, size=3)

# %% tags=["facts"]
bars = acf(known, nlags=18)
assert bars[1:].argmax() == 0 and bars[1:12].argmin() == 7 and bars[8:].argmax() == 4
assert bars.min() > 2 / np.sqrt(len(known))

# %% [markdown]
# ## 4. Many steps ahead
#
# <slide>For January 1959 we know every lag. For February, lag 1 is January, which has not happened yet. So we use our own forecast of January in its place, and go on in the same way. This is a **recursive forecast**.</slide>
#
# <slide>Say that the model is "lag 1 plus lag 3", and the past is 5, 8, 6. The first forecast is 6 + 5 = 11. The series is now 5, 8, 6, 11, so the second is 11 + 8 = 19.</slide>
#
# ### Exercise @recursive-forecast: a recursive forecast
#
# `predict(row)` gives one number for a list of inputs, in the order of `lags`. Start with `series = list(past)`, a copy that can grow. The next value's lag 1 is `series[-1]`, and its lag 3 is `series[-3]`. In each step, build that row, predict from it, and `.append` the result to `series`. Return only the `steps` new values, as an array.


# %% exercise="recursive-forecast"
def recursive_forecast(predict, past, lags, steps):
    # BEGIN SOLUTION
    series = list(past)
    for _ in range(steps):
        series.append(predict([series[-lag] for lag in lags]))
    return np.array(series[len(past) :])
    # END SOLUTION


# %%
check("recursive-forecast", recursive_forecast)

# %% [markdown]
# The busiest known month had 505 thousand passengers, and July 1960 had 622 thousand. Before you run the cell: which model will come closer to that peak?

# %% tags=["varies", "slide-figure"] alt="Two forecasts for 1959 and 1960. The real series peaks above 600 thousand. Ridge regression comes near that, and the network stays below 450 thousand."
run_ahead = yours_or_ours("recursive-forecast", recursive_forecast)
plain = {
    "ridge": run_ahead(linear, known, lags, 24),
    "network": run_ahead(network, known, lags, 24),
}

fig, ax = plt.subplots(figsize=(8, 3.6))
plot_forecasts(ax, airline[-60:], plain)
ax.set(ylabel="passengers (thousands)")
plt.show()
show_scores(plain)

# %% [markdown]
# <slide>Ridge regression climbs with the series, but the network's peaks are cut off. A sigmoid never passes 1. So the output has a ceiling: at most its bias plus all its positive weights.</slide> With less decay the network reaches higher, but it still loses. The decay matters to ridge regression too. Plain least squares scores 1.19, and loses to Holt–Winters.

# %% tags=["facts"]
for decay in (0.1, 0.01):
    freer = recursive_forecast(learn(known, 3, decay=decay), known, lags, 24)
    assert max(freer) > max(plain["network"])
    assert mase(actual, freer, known, 12) > mase(actual, plain["ridge"], known, 12)
freer = mase(actual, recursive_forecast(learn(known, 0, decay=0), known, lags, 24), known, 12)
stated("1.19", freer)
assert freer > mase(actual, holt_winters(known, 24), known, 12)
stated("505 622", known.max(), airline["1960-07"])
assert network([5000] * 4) < known.max() and linear([5000] * 4) > 4000
assert max(plain["network"]) < known.max() < max(plain["ridge"])

# %% [markdown]
# ## 5. Forecast the change
#
# <slide>A trend takes the inputs outside the range that the network has seen. So we give it a series with no trend.
#
# July 1957 had 465 thousand passengers, and July 1958 had 491 thousand. The difference of their logarithms is 0.054, which is a growth of about 5%. Subtracting an earlier value is called **differencing**. We do it for every month.</slide>

# %% tags=["slide-figure"] alt="Each month's growth since the year before, from 1950 to 1958. It stays roughly between 0 and 0.3."
logs = np.log(known)
growth = logs[12:] - logs[:-12]

fig, ax = plt.subplots(figsize=(8, 2.8))
plot_series(ax, pd.Series(growth, airline.index[12:-24]))
ax.set(ylabel="log(this month) −\nlog(a year before)")
plt.show()

# %% [markdown]
# <slide>The climb and the yearly peaks are gone, and the growth swings slowly around one level.</slide> A series whose level and pattern of variation stay the same over time is called **stationary**, and this one is much nearer to that. Its future is likely to stay in the range of its past, and there a network can work.
#
# ### Exercise @way-back: mend the way back
#
# A forecast of growth must be turned back into passengers. This function should undo both steps, for any number of forecasts. It has two slips. Find them and correct them.


# %% exercise="way-back"
def undo_growth(changes, past, period):
    logged = list(np.log(past))
    for change in changes:
        logged.append(logged[-period] + change)  # STARTER: logged.append(logged[-1] + change)
    return np.exp(logged[len(past) :])  # STARTER: return np.array(logged[len(past) :])


# %%
check("way-back", undo_growth)

# %% tags=["varies", "slide-figure"] alt="The two forecasts for 1959 and 1960, after differencing. Both lie almost on the real series."
undo = yours_or_ours("way-back", undo_growth)
differenced = {}
for name, size in [("ridge", 0), ("network", 3)]:
    changes = run_ahead(learn(growth, size), growth, lags, 24)
    differenced[name] = undo(changes, known, 12)

fig, ax = plt.subplots(figsize=(8, 3.6))
plot_forecasts(ax, airline[-60:], differenced)
ax.set(ylabel="passengers (thousands)")
plt.show()
show_scores(differenced)

# %% [markdown]
# <slide>Both models now follow the peaks, and ridge regression is still a little closer. The network's error has fallen to less than half, with the same size, decay and lags.</slide> Both beat Holt–Winters here.
#
# ### Is a lag missing?
#
# <slide>A good model leaves no pattern in its residuals, so their autocorrelations should look like noise. We try the two latest months alone, and then all four lags.</slide> Before you run the cell: which bar will stand out on the left?

# %% tags=["slide-figure"] alt="The residuals' autocorrelations for two models. With lags 1 and 2, the bar at lag 12 reaches far below the band. With lags 12 and 13 too, every bar ends inside it."
fig, axes = plt.subplots(1, 2, figsize=(9, 2.8), sharey=True)
for ax, tried in zip(axes, [[1, 2], lags], strict=True):
    X, y = make_table(growth, tried)
    predict = learn(growth, 0, tried)
    plot_autocorrelation(ax, y - [predict(row) for row in X], 18)
    ax.set(title=f"lags {tried}")
plt.show()

# %% [markdown]
# <slide>On the left, the bar at lag 12 leaves the band, so that model has missed something. On the right, no bar does.</slide> The bar is negative: a month that was unusually high makes the growth a year later look low.

# %% tags=["facts"]
stated("465 491 0.054", airline["1957-07"], airline["1958-07"], growth[-6])
after = {name: mase(actual, each, known, 12) for name, each in differenced.items()}
assert after["network"] < mase(actual, plain["network"], known, 12) / 2
assert after["ridge"] < after["network"] < mase(actual, holt_winters(known, 24), known, 12)
for tried, outside in [([1, 2], [12]), (lags, [])]:
    X, y = lag_table(growth, tried)
    predict = learn(growth, 0, tried)
    bars = acf(y - [predict(row) for row in X], nlags=18)
    assert np.flatnonzero(abs(bars) > 2 / np.sqrt(len(y))).tolist() == [0, *outside]
    assert bars[12] < 0

# %% [markdown]
# ## 6. Many origins
#
# So far we have used one origin. Its 24 errors are not independent: a forecast that starts too low tends to stay too low. <slide>Lesson 13's random folds would train on the future. In their place, we move the origin forward a year at a time. At each origin we fit every model again, and score the next 12 months. This is a test with **rolling origins**.</slide>
#
# `fit_forecaster` builds on what you wrote, and adds a good deal. It decides whether to take logarithms, and how to difference. If a test finds a season, it takes off each month's usual change. It keeps only as much trend as the data support. It uses more lags, and averages several networks. These have direct edges from the inputs to the output, so each is ridge regression plus whatever the hidden units find.
#
# It also chooses the decay, by cross-validation on blocks of the known values. It takes 0.1 if that is clearly better. Otherwise it takes 20, which all but switches the hidden units off. We add one more simple rule: last year, times the mean yearly growth.


# %%
def all_forecasts(past):
    def ahead(size):
        model = fit_forecaster(past, period=12, size=size)
        return model.forecast(12)["forecast"].to_numpy()

    return {
        "seasonal naive": past[-12:],
        "last year × growth": past[-12:] * np.mean(past[12:] / past[:-12]),
        "Holt–Winters": holt_winters(past, 12),
        "ridge": ahead(size=0),
        "network": ahead(size=3),
    }


# %% tags=["varies", "slide-figure"]
origins = range(48, 133, 12)
scores = pd.DataFrame()
for origin in origins:
    past, future = values[:origin], values[origin : origin + 12]
    for name, forecast in all_forecasts(past).items():
        scores.loc[origin, name] = score(future, forecast, past, 12)

gaps = scores.sub(scores["ridge"], axis=0)  # Paired: origin by origin.
summary = {"MASE": scores.mean(), "above ridge": gaps.mean(), "SE": gaps.sem()}
pd.DataFrame(summary).round(2) + 0  # Adding 0 turns -0.0 into 0.0.

# %% [markdown]
# <slide>Compare each gap with two standard errors. With only eight origins, this is a rough guide. Ridge regression clearly beats the seasonal naive rule. But last year times the growth has most of that gain, with no fitting at all. Against Holt–Winters it is a tie.</slide>
#
# <slide>**Here the hidden units add nothing.** The network's MASE equals ridge regression's.</slide> At no origin was the small decay clearly better. That does not prove that there is no bend: a hundred noisy rows can hide a small one. And this series helped us to design `fit_forecaster`, so its scores are optimistic. The project's page `docs/performance.md` tests it on others.

# %% tags=["facts"]
assert len(origins) == 8 and gaps["seasonal naive"].mean() > 3 * gaps["seasonal naive"].sem()
assert gaps["last year × growth"].mean() < gaps["seasonal naive"].mean() / 4
assert abs(gaps["Holt–Winters"].mean()) < 2 * gaps["Holt–Winters"].sem()
assert gaps["network"].abs().max() < 0.03
assert {fit_forecaster(values[:origin]).decay for origin in origins} == {20}

# %% [markdown]
# ## 7. Where the hidden units win
#
# Astronomers have counted the spots on the Sun for centuries. This yearly series comes with statsmodels, from the US National Geophysical Data Center.

# %% tags=["slide-figure"] alt="The yearly sunspot number from 1700 to 2008. It peaks about every 11 years, at heights from about 50 to 190."
sun = sunspots.load_pandas().data
spots = sun["SUNACTIVITY"].to_numpy()

fig, ax = plt.subplots(figsize=(8, 2.6))
ax.plot(sun["YEAR"], spots, color=TRAIN, lw=1.2)
ax.set(xlabel="year", ylabel="sunspot number")
plt.show()

# %% [markdown]
# <slide>The series peaks about every 11 years, and it usually rises faster than it falls.</slide> A linear model treats a rise and a fall alike, so here a bend may help. The cycle's length varies, so we give it no season: `period=1`.
#
# A choice of lags and size is an *architecture*. We compare four, at 40 origins, five years ahead. The decay is 0.1, which is what `fit_forecaster` chooses for this series.


# %%
def sunspot_errors(last_lag, size):
    settings = dict(period=1, size=size, decay=0.1, lags=range(1, last_lag + 1))
    errors = []
    for origin in range(100, 300, 5):
        forecast = fit_forecaster(spots[:origin], **settings).forecast(5)["forecast"]
        errors.append(np.mean(np.abs(spots[origin : origin + 5] - forecast)))
    return pd.Series(errors)


# %% tags=["varies", "slide-figure"]
compared = pd.DataFrame(columns=["MAE, size 0", "MAE, size 3", "gap", "SE"], dtype=float)
for last_lag in [3, 9]:
    straight, bent = sunspot_errors(last_lag, 0), sunspot_errors(last_lag, 3)
    gap = straight - bent
    compared.loc[f"lags 1 to {last_lag}"] = straight.mean(), bent.mean(), gap.mean(), gap.sem()
compared.round(1)

# %% [markdown]
# <slide>With three lags the hidden units lower the error, by more than two standard errors. With nine lags both models do better, and they tie.</slide> A long memory tells a straight model where it is in the cycle. So choose the lags with as much care as the size. If you try many architectures, the winner's score is optimistic. Keep the latest origins aside to test it.

# %% tags=["facts"]
(short, long), peaks = compared.to_numpy(), find_peaks(spots, distance=7, prominence=20)[0]
assert short[2] > 2 * short[3] and abs(long[2]) < 2 * long[3] and max(long[:2]) < min(short[:2])
assert round(np.diff(peaks).mean()) == 11 and np.mean(np.diff(spots) > 0) < 0.45
assert {fit_forecaster(spots[:origin], 1).decay for origin in (100, 200, 300)} == {0.1}

# %% [markdown]
# ### In your own words
#
# A thesis says: "Our network beat the seasonal naive forecast in 1960, so this series needs a nonlinear model." In three sentences, say what is missing, and what you would do.

# %% [markdown] slot="written"
# *Write your answer here.*

# %% [markdown]
# <details><summary>A model answer</summary>
#
# The seasonal naive rule ignores the trend, so a linear model could beat it too. To show that a bend is needed, the network must beat ridge regression on the same lags and differences. I would compare those two and Holt–Winters over many origins, and give the standard error of each gap.
#
# </details>

# %% [markdown]
# ## 8. How far off might it be? (optional)
#
# <slide>A forecast needs a range around it. We get one by simulation: run the recursive forecast again, but add a random past error at every step. Each run is one possible future.</slide> For the random walk, the model is "the same as yesterday", and its past errors are the moves. We subtract their mean, so that they lean neither way.

# %% tags=["slide-figure"] alt="The random walk up to day 200. From its last value, many possible futures open like a fan."
random = RRandom(918)
past_errors = moves - moves.mean()


def with_error(row):
    drawn = random.sample(200, 1)[0]  # One of 1 to 200, as in R.
    return row[0] + past_errors[drawn - 1]


today = [walk["y"].iloc[-1]]
futures = np.array([run_ahead(with_error, today, [1], 36) for _ in range(300)])
ends = np.quantile(futures, [0.025, 0.975], axis=0)

fig, ax = plt.subplots(figsize=(8, 3.3))
ax.plot(walk["day"][140:], walk["y"][140:], color=TRAIN)
ax.plot(range(200, 236), futures[:30].T, color=GREY, lw=0.6)
ax.plot(range(200, 236), ends.T, "--", color=LINE)
ax.set(xlabel="day number", ylabel="y")
plt.show()

# %% [markdown]
# <slide>The grey futures spread out, because each error stays in all the later steps. On each day, 95% of the 300 futures lie between the dashed lines.</slide> That range is a 95% **forecast interval**. The share of real values that fall inside such intervals is their **coverage**.

# %% [markdown]
# `fit_forecaster` simulates its futures in the same way. Do its intervals keep their promise?

# %% tags=["varies"]
inside = 0
for origin in origins:
    table = fit_forecaster(airline[:origin], period=12).forecast(12)
    future = airline[origin : origin + 12]
    inside += future.between(table["lower"], table["upper"]).sum()
print(f"{inside} of {12 * len(origins)} months fell inside their interval.")

# %% [markdown]
# That is close to 95%. On 216 series that played no part in its design, they held 93% of the values. Your report counts this for your own series.
#
# ## 9. The year that no model foresaw (optional)
#
# This series counts rail passengers in Greater Jakarta (Jabodetabek), in thousands a month. It comes from Statistics Indonesia (BPS), table "Jumlah Penumpang Kereta Api". We stand at the end of 2019.

# %% tags=["varies", "slide-figure"] alt="Rail passengers each month, from 2016. The forecast for 2020 and 2021 climbs slowly from about 28 million. The real series drops to about 5 million, and takes years to recover."
rail = load_commuter_rail()
table = fit_forecaster(rail[:"2019-12"], period=12).forecast(24)

fig, ax = plt.subplots(figsize=(8, 3.6))
plot_interval(ax, rail, table)
ax.set(ylabel="passengers (thousands)")
plt.show()

# %% [markdown]
# <slide>From March 2020 the series falls far below the interval, as COVID-19 empties the trains. In April the forecast is more than five times the real number.</slide> No rival would have done much better, because nothing in the four known years shows such a fall.
#
# <slide>
# > **Key idea.** A forecast and its interval assume that the future will behave like the past. A sudden change in that behaviour is a **structural break**, and the interval does not allow for it.
# </slide>
#
# ### Explore: move the origin

# %%
explore_forecast()

# %% [markdown]
# **Predict, then try.**
#
# 1. Move the origin through the airline series, and switch the hidden units off and on. How much does the forecast change?
# 2. Choose the trains, with 48 known months. Then give the model 60, so that it has seen 2020. Does it foresee the recovery?
# 3. Give it 96 months. Will the interval reach as far above the forecast as below it?
#
# <details><summary>What you should find</summary>
#
# 1. Very little. Moving the origin matters far more.
# 2. No. `fit_forecaster` treats a jump far beyond the usual ones as a *shock*, and not as a trend or a season. So it carries on from the new low level, and the real recovery is much faster.
# 3. No. It reaches much further down. The falls of 2020 are now among the errors that the simulation draws from.
#
# </details>

# %% tags=["facts"]
assert 0.9 < inside / 96 < 0.99 and table["forecast"]["2020-04"] > 5 * rail["2020-04"]
assert min(np.array(f)[3] for f in all_forecasts(rail[:48].to_numpy(float)).values()) > 25_000
fallen, later = (fit_forecaster(rail[:n]).forecast(24) for n in (60, 96))
assert np.allclose(fallen["forecast"], rail.iloc[59], rtol=0.35)
assert rail.iloc[83] > 1.5 * fallen["forecast"].iloc[-1]
ends = later.mean()
assert ends["forecast"] - ends["lower"] > 1.5 * (ends["upper"] - ends["forecast"])
for origin in (36, 72, 96):
    pair = [fit_forecaster(airline[:origin], size=q).forecast(24)["forecast"] for q in (0, 3)]
    assert np.allclose(*pair, rtol=0.02)

# %% [markdown] tags=["not-in-report", "start-of-report"]
# ## 10. Your own series
#
# The rest of the notebook writes a short report, which you can hand in. It starts with the airline series. Press **Upload** in the form to use your own CSV or Excel file, and then choose **Run → Run All Cells**. The file can have:
#
# - a column of dates, and a column of values;
# - a column of years, one of months or quarters, and one of values;
# - years down the side and months along the top, or the other way round, as in BPS tables. Yearly totals are left out.
#
# It needs at least 41 months, or 17 quarters or years. A few gaps do no harm. If the times are not understood, or a value looks wrong, the form asks you.
#
# On Colab, **Upload** may do nothing for a file over 1 MB. Then click the folder icon on the left, upload the file there, and run the form's cell again. Colab deletes your file and your choices when the session ends, so keep your own copy.

# %% slot="settings" tags=["not-in-report"]
form = choose_series(
    file=None,  # a file in this notebook's folder
    value=None,  # the column to forecast, if there are several
    period=None,  # 12 for months, 4 for quarters, 1 for no season
    steps=None,  # how far ahead to forecast
    seed=918,  # your own seed from lesson 01
)
form

# %% [markdown] tags=["not-in-report"]
# Your report starts here. Click each cell that says *Write ... here*, press **Enter**, and replace its text. A part that you leave unwritten keeps its prompt in the Word file, so that you can finish it there.
#
# Every step is a cell that you can change. `report.table` and `report.figure` add a number and a caption. Their third argument is a sentence, in which `{table}` or `{figure}` becomes that number.
#
# ---

# %% [markdown]
# # Report: forecasting a time series

# %% [markdown] slot="write-author"
# *Write your name, student number and the date here.*

# %% [markdown]
# ## 1. The series

# %% [markdown] slot="write-introduction"
# *Write here who collected the series, its unit, and who needs the forecast.*

# %%
import warnings

from statsmodels.tsa.arima.model import ARIMA

from helpers.plots.style import plain as as_label
from line_to_net.lab import ForecastReport
from line_to_net.lab.claim import Claim, gaps_table, weigh

study = form.study()
series, period, seed = study.series, study.period, study.seed
report = ForecastReport(study)
report.data()

# %%
fig, axes = plt.subplots(2, figsize=(7.5, 5.4))
plot_series(axes[0], series).set_ylabel(as_label(series.name), wrap=True)
plot_autocorrelation(axes[1], series, max(2 * period, 12))
about = "{figure} shows the series and its autocorrelations. The band is ±2/√n, for n values."
report.figure(fig, "The series, and its autocorrelation at each lag.", about)

# %% [markdown] slot="write-data"
# *Write here what you see: a trend, a season, or a break. At which lags do the bars peak?*

# %% [markdown]
# ## 2. Method
#
# ### Models
#
# The network forecast is the mean of several networks with one hidden layer and direct edges from input to output (Venables and Ripley, 2002). They predict the series, or its differences, from its own lags, one step at a time. Shocks are taken off first. So is each season's usual change, if an F test finds a season at the 1% level. Unless it is given, the weight decay is chosen by cross-validation on blocks of the known values. The 95% interval comes from futures that are simulated with past errors. Without hidden units, the same model is a ridge regression.

# %% tags=["varies"]
architecture = dict(size=3, decay=None, lags=None)  # Such as lags=[1, 2, 12].
final = fit_forecaster(series, period, seed, **architecture)
about = "{table} gives the network's settings for the whole series."
report.table(final.summary(), "The network's settings.", about)

# %% [markdown]
# The classical rivals are Holt–Winters exponential smoothing (Hyndman and Athanasopoulos, 2021) and ARIMA (Box and Jenkins, 1970). Smoothing has an additive trend. If the series has a period, smoothing also has a season, which multiplies the level when all values are positive. ARIMA uses the same transformation as the network.

# %%
order, seasonal_order = (0, 1, 1), (0, 1, 1, period) if period > 1 else None
season_part = f"{seasonal_order[:3]}[{period}]" if seasonal_order else ""
report.say(f"The model is ARIMA{order}{season_part}.")


def classical(past, steps, uses_logs):
    unit = np.abs(past).mean() / 100 or 1  # So that the data's unit changes nothing.
    scaled = past / unit
    kind = "mul" if past.min() > 0 else "add"
    season = dict(seasonal=kind, seasonal_periods=period) if period > 1 else {}
    smoothed = ExponentialSmoothing(scaled, "add", **season).fit().forecast(steps)
    arima = ARIMA(np.log(scaled) if uses_logs else scaled, None, order, seasonal_order)
    start = dict(start_params=arima.start_params)
    long_season = dict(method="innovations_mle", method_kwargs=start) if period > 12 else {}
    fitted = arima.fit(cov_type="none", **long_season)
    ahead = np.exp(fitted.forecast(steps)) if uses_logs else fitted.forecast(steps)
    return {"Holt–Winters": unit * smoothed, "ARIMA": unit * ahead}


# %% [markdown]
# The simple rules are the mean of the past, the last value (naive), the last value plus the mean change for each step (drift), and the last period (seasonal naive). For positive values, one more rule multiplies the last period by the mean growth.


# %%
def simple_rules(past, steps):
    ahead, last_period = np.arange(steps), np.resize(past[-period:], steps)
    rules = {"mean of the past": past.mean(), "naive": past[-1]}
    rules["naive with drift"] = past[-1] + np.diff(past).mean() * (ahead + 1)
    if period > 1:
        rules["seasonal naive"] = last_period
    if past.min() > 0:
        growth = np.exp(np.mean(np.log(past[period:] / past[:-period])))
        rules["last period × growth"] = last_period * growth ** (1 + ahead // period)
    return rules


def every_method(past, steps):
    model = fit_forecaster(past, period, seed, **architecture)
    ridge = fit_forecaster(past, period, seed, **architecture | dict(size=0))
    with warnings.catch_warnings(action="ignore"):  # The test judges an unfinished fit too.
        rivals = simple_rules(past, steps) | classical(past, steps, model.uses_logs)
    rivals["ridge"] = ridge.forecast(steps)["forecast"]
    table = model.forecast(steps).assign(**rivals)
    return table.rename(columns={"forecast": "network"})


# %% [markdown]
# ### Metrics
#
# Let $e_t = y_t - \hat{y}_t$ be the error for one of the $n$ test values.
#
# $$\text{MAE} = \frac{1}{n}\sum |e_t|$$
#
# $$\text{RMSE} = \sqrt{\frac{1}{n}\sum e_t^2}$$
#
# $$\text{MAPE} = \frac{100\%}{n}\sum \left|\frac{e_t}{y_t}\right|$$
#
# MASE is the MAE divided by the mean absolute change over one period, before the first origin (Hyndman and Koehler, 2006). MAPE is undefined if a value is 0.
#
# ### The test
#
# At each of $k$ origins, the gap $d$ is the rival's MAE minus the model's. A paired t test sets the mean gap against its standard error:
#
# $$t = \frac{\bar{d}}{s_d / \sqrt{k}}$$
#
# One huge gap would swell $s_d$. So the largest gap is first lowered to the second largest, and $t$ has $k - 2$ degrees of freedom. Each model is tested against the best simple rule, and the network against ridge regression. H₀: the expected gap is 0 or less. H₁: it is above 0. Between the best two of the network, Holt–Winters and ARIMA, H₀ says that the expected gap is 0, and H₁ that it is not. The three p-values against the simple rule are multiplied by 3 (the Bonferroni correction). H₀ is rejected if the p-value is below 5%. A model counts as better than another only if it also beats the best simple rule.

# %%
report.origins()

# %% [markdown]
# ## 3. Results
#
# ### Test errors

# %% tags=["varies"]
numbers, steps = series.to_numpy(), study.test_steps
tests = pd.concat({n: every_method(numbers[:n], steps) for n in study.origins})
tests["actual"] = study.observed.to_numpy()[study.origins[0] :]
tests = tests[tests["actual"].notna()]  # A filled gap is no test.
real, predicted = tests["actual"], tests.drop(columns=["actual", "lower", "upper"])
predicted = predicted.dropna(axis=1)  # A method must forecast from every origin.

# %% tags=["varies"]
with warnings.catch_warnings(action="ignore"):  # The table shows what is undefined.
    metrics = predicted.apply(lambda each: regression_metrics(real, each)).T
metrics = metrics[["MAE", "RMSE", "MAPE"]].sort_values("MAE")
scale = series.iloc[: study.origins[0]].diff(period).abs().mean()
metrics["MASE"] = metrics["MAE"] / (scale or np.nan)
about = "{table} ranks the methods by their MAE over all origins. MAPE is in percent."
report.table(metrics, "The errors on the test values.", about)
held = real.between(tests["lower"], tests["upper"]).sum()
report.say(f"The network's 95% intervals held {held} of the {len(real)} test values.")

# %% tags=["varies"]
losses = predicted.sub(real, axis=0).abs().groupby(level=0).mean()  # A row for each origin.
losses[losses < 1e-6 * series.abs().mean()] = 0  # So small a miss is only rounding.
models = losses.columns.intersection(["network", "Holt–Winters", "ARIMA"])
rule = losses.drop(columns=[*models, "ridge"]).mean().idxmin()
first, second = losses[models].mean().nsmallest(2).index
over_rule = [weigh(losses, name, rule, len(models)) for name in models]  # Bonferroni.
claim = Claim(over_rule, weigh(losses, first, second, sides=2))
hidden = weigh(losses, "network", "ridge")

# %% tags=["varies"]
table = gaps_table([*claim.over_naive, claim.lead, hidden])
about = (
    "{table} tests the gaps. A positive gap favours the model in the first column. "
    "Each mean is taken after the largest gap was lowered, so it is less than the gap in MAE. "
    "Against the simple rule, p is multiplied by the number of models. "
    "Between the two best models, the test is two-sided."
)
report.table(table, "Paired t tests over the origins.", about, index=False, p_values=["p"])
report.verdict(claim, hidden)

# %% [markdown] slot="write-comparison"
# *Write here which method you would use, and whether its error is small enough.*

# %% [markdown]
# ### Residuals

# %% tags=["varies"]
fig, ax = plt.subplots(figsize=(7.5, 2.8))
plot_autocorrelation(ax, final.residuals, max(2 * period, 12))
about = "{figure} checks the network's residuals. In pure noise, about 95% of the bars end inside the band."
report.figure(fig, "The autocorrelations of the network's residuals.", about)

# %% [markdown] slot="write-residuals"
# *Write here whether a bar reaches far outside the band, and which lag might be missing.*

# %% [markdown]
# ### The forecast

# %% tags=["varies"]
table = final.forecast(study.steps)
fig, ax = plt.subplots(figsize=(7.5, 3.4))
plot_interval(ax, series.iloc[-max(5 * study.steps, 3 * period, 30) :], table)
ax.set_ylabel(as_label(series.name), wrap=True)
about = "{figure} shows the network's forecast, fitted to the whole series."
report.figure(fig, "The latest values, and the forecast with its 95% interval.", about)

table.columns = ["network", "lower end", "upper end"]
others = every_method(numbers, study.steps)
for name in (rule, metrics.index[0]):
    table[name] = others[name].to_numpy()
table.index = table.index.astype(str).rename("time")
about = "{table} adds the best simple rule, and the method with the lowest test MAE."
report.table(table, "The forecasts, with the network's 95% interval.", about)

# %% [markdown]
# ## 4. Conclusions

# %% tags=["varies"]
report.verdict(claim, hidden)

# %% [markdown] slot="write-conclusions"
# *Write here what the forecast means, and what could make it wrong. It assumes that the series goes on behaving as it has.*

# %% [markdown]
# ## References
#
# Box, G. E. P. and Jenkins, G. M. (1970). *Time Series Analysis: Forecasting and Control*. Holden-Day.
#
# Hyndman, R. J. and Athanasopoulos, G. (2021). *Forecasting: Principles and Practice*, 3rd edition. OTexts.
#
# Hyndman, R. J. and Koehler, A. B. (2006). Another look at measures of forecast accuracy. *International Journal of Forecasting*, 22(4), 679–688.
#
# Venables, W. N. and Ripley, B. D. (2002). *Modern Applied Statistics with S*, 4th edition. Springer.

# %% [markdown] slot="write-references"
# *Write here the source of your data, and any other work that you used.*

# %% [markdown] tags=["not-in-report", "end-of-report"]
# ---
#
# ## Hand it in
#
# Your report ends at the line above. In the next cell, remove the `#` and the space before `export_report`, and choose **Run → Run All Cells**. If the cell asks you to save, press Ctrl+S (⌘S on a Mac). It then names a new Word file, which holds only the report. With `format="html"` you get a web page, and with `reference="template.docx"` your department's layout.

# %% tags=["not-in-report"]
# export_report(format="docx", code=True)

# %% tags=["facts"]
stated("41 17 17", *map(fewest_to_test, (12, 4, 1)))
assert not hidden.is_clear

# %% [markdown] tags=["slide-quiz"]
# ## Check your understanding
#
# Choose an answer, and then click it.
#
# **1. A friend forecasts all of 1960 from December 1959. For each month, she gives the model the real value of the month before. What has she measured?**
#
# <details><summary>The error of a forecast up to 12 months ahead.</summary>
#
# **No.** In December 1959 she could not know those values. That test needs a recursive forecast.
#
# </details>
# <details><summary>The error of twelve forecasts, each one month ahead.</summary>
#
# **Yes.** That is a fair test of an easier task. It says little about a whole year ahead.
#
# </details>
# <details><summary>The training error.</summary>
#
# **No.** The weights were fitted without 1960. Its values came in only as inputs.
#
# </details>
#
# **2. A forecast two years ahead has a MASE of 2. Is it worse than the seasonal naive forecast?**
#
# <details><summary>It is, because its MASE is above 1.</summary>
#
# **No.** The scale is that rule's error in the *past*, one period ahead. On the test months of section 2, the rule itself scored far above 1.
#
# </details>
# <details><summary>It is not, because its MASE is below 3.</summary>
#
# **No.** No fixed number separates good from bad. It depends on the series and the horizon.
#
# </details>
# <details><summary>We can't tell yet.</summary>
#
# **Yes.** Score the rule on the same months, and at several origins.
#
# </details>
#
# ## Recap
#
# <slide>
# - Split a series by time, and test at many origins.
# - Lags turn a series into a table, and autocorrelations show which to take. A recursive forecast uses its own results as inputs.
# - A layer of sigmoids can't follow a trend for long. Forecast the differences.
# - Compare with simple rules, a classical method, and ridge regression on the same lags. The hidden units helped with three lags of the sunspots, but not with nine, and not with the airline series.
# </slide>
#
# ## Terms
#
# | English | Indonesian | Meaning |
# |---|---|---|
# | time series | deret waktu, runtun waktu | one quantity, measured at regular times |
# | origin | titik asal ramalan | the last time that a forecast may use |
# | horizon | horizon peramalan | how many steps ahead a forecast reaches |
# | naive forecast | ramalan naif | the last value, repeated; its seasonal form repeats the last period |
# | trend | tren | a lasting rise or fall |
# | season, period | musiman, periode | a pattern that repeats, and the number of steps in it |
# | mean absolute scaled error, MASE | rata-rata galat mutlak terskala | MAE divided by the seasonal naive rule's past MAE |
# | exponential smoothing | pemulusan eksponensial | updating a level, trend and season after each value |
# | lag | lag, beda kala | the value a given number of steps before |
# | autocorrelation function, ACF | fungsi autokorelasi | the correlation of a series with each of its lags |
# | autoregression | autoregresi | predicting a series from its own lags |
# | recursive forecast | peramalan rekursif | using each forecast as an input for the next |
# | differencing | differencing, pembedaan | subtracting an earlier value from each value |
# | stationary | stasioner | keeping the same level and pattern of variation over time |
# | rolling origins | titik asal bergulir | testing from one origin after another |
# | forecast interval | selang ramalan | a range that should hold a future value, with a stated probability |
# | coverage | cakupan | the share of real values that fall inside their intervals |
# | structural break | perubahan struktural | a sudden change in how a series behaves |
#
# ## In R
#
# The package `forecast` has `nnetar`, which averages 20 `nnet` networks on lags, and forecasts recursively. `lambda = 0` takes logarithms. It does not difference. Install the package once with `install.packages("forecast")`.
#
# ```r
# suppressMessages(library(forecast))
# known <- window(AirPassengers, end = c(1958, 12))
# actual <- window(AirPassengers, start = 1959)
# mase <- function(f) round(accuracy(f, actual)["Test set", "MASE"], 1)
#
# mase(snaive(known, h = 24))
# #> [1] 2.5
#
# set.seed(918)
# net <- nnetar(known, lambda = 0)
# net$method
# #> [1] "NNAR(1,1,2)[12]"
# mase(forecast(net, h = 24))
# #> [1] 1
# ```
#
# The name means lag 1, one seasonal lag (12), and two hidden units. `forecast(net, h = 24, PI = TRUE)` also simulates intervals, which takes much longer.
#
# ## Read next
#
# - Rob Hyndman and George Athanasopoulos, [*Forecasting: Principles and Practice*](https://otexts.com/fpp3/), 3rd edition: chapter 5 on testing forecasts, chapter 8 on exponential smoothing, and chapter 9 on ARIMA, the classical model of lags and differences.
