# %% [markdown] tags=["not-in-report", "slide-opening"]
# # 15 · Your own data
#
# **Time:** one 100-minute practical to load your table and read the results, and about three hours more to write the report. **Before this:** lessons 10, 11, 13 and 16, and 14 for classes. **Bring:** a table of your own, as a CSV or Excel file.
#
# Does a network predict *your* data better than a regression does? This notebook runs the whole study on your table, and sets it out as a lab report. Every step is a cell that you can read and change. The code makes the tables and figures, and you say what they mean.
#
# After this lesson you can:
#
# - decide which columns of your own table belong in a model;
# - test a network fairly against a regression;
# - hand in a report that claims no more than its results show.
#
# **First choose Run → Run All Cells, and read the example.** It uses the iris flowers. Then come back here, and give it your own table.

# %% tags=["not-in-report"]
from helpers import set_up
from line_to_net.export import export_report
from line_to_net.lab import choose_data

set_up(edition=3)

# %% [markdown] tags=["not-in-report"]
# ## Choose your data
#
# Your table needs a name at the top of each column, and one row for each thing that was measured. Ten rows will run, but a hundred or more give results worth reading.
#
# - **Use the form** under the next cell. Press **Upload**, and pick the response. Your file is saved in a folder called `uploads`. The form remembers your choices, for every notebook in this folder.
# - **Or type** in the cell, in place of a `None`, such as `file="maize.csv"`. What you type is locked in the form.
#
# Then choose **Run All Cells** again. If no report appears, come back to the form: it may have a question.
#
# On Colab, **Upload** may do nothing for a file over 1 MB. Then click the folder icon on the left, upload the file there, and run the form's cell again. Colab deletes your file and your choices when the session ends, so keep your own copy.

# %% slot="settings" tags=["not-in-report"]
form = choose_data(
    file=None,  # a file in this notebook's folder
    response=None,  # the column to predict, such as "Produksi (ton)"
    seed=918,  # your own seed from lesson 01
    classify=None,  # True if the response holds classes coded as 1, 2, 3
    groups=None,  # the column that rows share, such as "patient"
    time=None,  # the columns that order the rows, such as ["Tahun", "Bulan"]
    inputs=None,  # a list of columns, if you don't want every usable one
    categories=None,  # the inputs whose numbers are codes, such as ["Varietas"]
)
form

# %% [markdown] tags=["not-in-report"]
# Read all that the form shows. It names each column that was **set aside**: left out of the inputs, with the reason. If the table leaves a doubt, the form asks you, and the study waits for your answer. Three things only you can know.
#
# 1. <slide>**Is a number an amount or a code?** 1, 2, 3 may count children, or stand for three brands. For a response of brands, tick **Classify**. For such an input, choose it under **Categories**.</slide>
# 2. <slide>**Are the rows related?** Five visits by one patient are not five new patients. With `groups`, they stay on one side of every split (lesson 13). And one month is much like the next. With `time`, a model is always tested on later rows.</slide> For only dates and one value, use lesson 17.
# 3. <slide>**Would you know every input before you know the response?** The money paid for a harvest predicts its weight very well, but you only learn it afterwards. Take such an input out.</slide>
#
# <details><summary>If your file is not read correctly</summary>
#
# The form stops when it is in doubt, and names a setting, such as `decimal=","`, `sheet="Data"` or `header=3`. Add that setting to the cell above, on a line of its own, with a comma after it. Take it out again when you change to another file.
#
# </details>
#
# Your report starts here. Click each cell that says *Write ... here*, press **Enter**, and replace its text. Boxes marked **To write** or **How it works** stay out of the report that you hand in. A part that you leave unwritten keeps its prompt in the Word file, so that you can finish it there.
#
# The report is yours to change. Edit the settings in the Method, add a cell, or delete any section of the Results. Then choose **Run All Cells**.
#
# ---

# %% [markdown]
# # Lab report: a neural network against a regression

# %% [markdown] slot="write-author"
# *Write your name, student number and the date here.*

# %% [markdown]
# ## 1. Introduction

# %%
import warnings

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import statsmodels.api as sm
from scipy import stats
from sklearn.metrics import auc, roc_curve
from statsmodels.stats.diagnostic import het_breuschpagan
from statsmodels.stats.stattools import durbin_watson

from helpers import (
    classification_metrics,
    confusion_matrix,
    fit_linear,
    fit_network,
    olden,
    permutation_importance,
    regression_metrics,
    run_grid,
    split_train_test,
    tune_network,
    weights_by_unit,
)
from helpers.plots.classes import plot_confusion
from helpers.plots.diagram import plot_network
from helpers.plots.importance import plot_importance
from helpers.plots.study import plot_learning_curves, plot_predictions, plot_seed_spread
from helpers.plots.style import GREY, LINE, NETWORK, plain
from line_to_net.lab import Report, cover_rare_values, folds_of, naive_predictions, unit_means
from line_to_net.lab.figures import plot_distribution, plot_steps

# %%
study = form.study(most_rows=20_000)
data, response, formula, seed = study.data, study.response, study.formula, study.seed
report = Report(study)
report.say(repr(study))

# %% [markdown] tags=["not-in-report"]
# > **How it works.** `study` holds your data and your choices. `report` fits nothing. `report.say` shows a paragraph, and `report.table` and `report.figure` add a number and a caption. Their third argument is a sentence, in which `{table}` or `{figure}` becomes that number.

# %% [markdown]
# ### Background

# %% [markdown] slot="write-introduction"
# *Write here who collected the data and how, what one row is, and the response's unit.*

# %% [markdown]
# ### Questions

# %% [markdown] slot="write-questions"
# *Write here the one or two questions that your study asks.*

# %% [markdown]
# ### Aims

# %% [markdown] slot="write-aims"
# *Write here what you will do to answer each question.*

# %% [markdown]
# ### Benefits

# %% [markdown] slot="write-benefits"
# *Write here who would use a prediction, and how large an error they could accept.*

# %% [markdown]
# ### Scope

# %% [markdown] slot="write-scope"
# *Write here which places, times and cases your data cover.*

# %% [markdown]
# ## 2. Theory
#
# ### The network
#
# <slide>A network with one hidden layer takes *p* inputs. Each of its *q* hidden units forms a weighted sum of them, and passes it through the sigmoid function. The output forms a weighted sum *s* of the hidden units:
#
# $$z_j = \alpha_{0j} + \sum_{i=1}^{p} \alpha_{ij}\,x_i$$
#
# $$h_j = \frac{1}{1 + e^{-z_j}}$$
#
# $$s = \beta_0 + \sum_{j=1}^{q} \beta_j\,h_j$$
# </slide>
#
# For an amount, the prediction $\hat{y}$ is *s* itself. For classes, the sigmoid or the softmax function turns such sums into probabilities. With no hidden layer, these models are linear regression and logistic regression. One of them is the baseline of this study.
#
# Training starts from random weights, and lowers the loss for at most `maxit` iterations, with the gradient from backpropagation. A row's loss is its squared error. For classes it is the cross-entropy: minus the logarithm of the probability given to the true class.
#
# A network with many weights can overfit: it follows the noise in its training rows, and predicts new rows badly. Weight decay holds this back by adding *λ* times the sum of the squared weights to the loss (Venables and Ripley, 2002). An ensemble averages several networks, so that it depends less on any one start.
#
# ### Metrics
#
# For an amount, let $e_i = y_i - \hat{y}_i$ be the error of row *i* of *n*. ME is the mean error, and RMSE is the square root of the MSE.
#
# $$\text{MAE} = \frac{1}{n}\sum |e_i|$$
#
# $$\text{MSE} = \frac{1}{n}\sum e_i^2$$
#
# $$\text{MAPE} = \frac{100\%}{n}\sum \left|\frac{e_i}{y_i}\right|$$
#
# $$R^2 = 1 - \frac{\sum e_i^2}{\sum (y_i - \bar{y})^2}$$
#
# For classes, accuracy is the share of rows that are predicted rightly, and the error rate is the rest. Sensitivity, or recall, is the share of a class's rows that are found. Specificity is the share of the other rows that are not put in that class. Precision is the share of its predictions that are right, and F1 is the harmonic mean of precision and recall. The ROC curve draws sensitivity against 1 − specificity for every threshold. The area under it, the AUC, is one half for guessing and 1 for a perfect ranking (Hastie, Tibshirani and Friedman, 2009). In a table, a dash marks a metric that would divide by zero.
#
# For the regression, adjusted R² corrects R² for the number of coefficients. A row's leverage says how unusual its inputs are. Its Cook's distance says how far the fitted values move when it is left out.
#
# ### The test
#
# <slide>Two models are compared on rows that neither has seen. A unit is one row, one group, or a stretch of time. The gap $d$ of a unit is the rival's mean loss there, minus the model's. With $m$ units, a paired t test sets the mean gap against its standard error:
#
# $$t = \frac{\bar{d}}{s_d / \sqrt{m}}$$
# </slide>
#
# One huge gap would swell $s_d$, and could hide a win in every unit. So the largest gap is first lowered to the second largest, and *t* has $m - 2$ degrees of freedom.
#
# A model is first tested against a naive model, which uses no input. H₀: the expected gap is 0 or less. H₁: it is above 0. Between the two models, H₀ says that the expected gap is 0, and H₁ that it is not. H₀ is rejected if the p-value is below 5%. The result speaks of rows like these: no test can see a rare large miss that the sample lacks.
#
# ### Expected results

# %% [markdown] tags=["not-in-report"]
# > **To write.** What could a hidden layer learn from your data that a regression can't? Answer before you read the results.

# %% [markdown] slot="write-expectation"
# *Write what you expect here.*

# %% [markdown]
# ## 3. Method

# %% tags=["slide-figure"]
steps = [
    "Read the table, and choose the response and the inputs",
    "Split the rows into training rows and test rows",
    "Fit the regression, and networks of several sizes",
    "Tune an ensemble by cross-validation on the training rows",
    "Measure the errors and the inputs' importance on the test rows",
    "Test the ensemble against the regression, over five folds",
    "Predict new rows, and draw conclusions",
]
fig, ax = plt.subplots(figsize=(7, 4.2))
plot_steps(ax, steps)
report.figure(fig, "The steps of the study.", "The study follows the steps in {figure}.")

# %% [markdown]
# ### Data

# %%
report.data()

# %% [markdown]
# ### Training and test rows

# %%
train, test = split_train_test(data, 0.8, seed, **study.related)
train, test, rare = cover_rare_values(study, train, test)
report.split(train, test, rare)

# %% [markdown] tags=["not-in-report"]
# > **How it works.** `**` hands over a dictionary as named arguments. Here they are your `groups` and `time`. A model can't predict for a category that it has never met, and `cover_rare_values` deals with such test rows.

# %% [markdown]
# ### Models
#
# Categories become dummies. Each network scales its inputs, and a numeric response, with figures from its own training rows. Errors are given in the data's own units. A grid of networks shows the effect of `size`, `maxit` and the starting weights. The ensemble's size and decay are chosen by cross-validation, so no test row helps to choose them. The starting weights lie within ±`rang`, and the ensemble has `starts` networks.

# %%
sizes, maxits, seeds = [5, 10, 20], [100, 300], [1, 2, 3, 4, 5]
network = dict(standardize=True, activation="sigmoid", rang=0.7, optimizer=study.optimizer)
grid_only = dict(decay=0)
tuning = dict(sizes=[6, 12], decays=[0.001, 0.01, 0.1, 1], folds=5, starts=5, maxit=150)
logistic = dict(size=0, decay=0.01, maxit=500)  # A little decay keeps its weights finite.

# %%
settings = {
    "the grid": dict(sizes=sizes, maxits=maxits, seeds=seeds) | grid_only | network,
    "the network ensemble": tuning | network | dict(optimizer="lbfgs", seed=seed),
}
if study.classify:
    settings["logistic regression"] = logistic | network | dict(seed=seed)
report.table(pd.DataFrame(settings), "The settings.", "{table} gives every setting.")


# %%
def fit_baseline(rows):
    if study.classify:
        return fit_network(formula, rows, **settings["logistic regression"])
    return fit_linear(formula, rows)


def fit_ensemble(rows):
    options = settings["the network ensemble"] | study.related
    return tune_network(formula, rows, progress=False, **options)


baseline_name = "logistic regression" if study.classify else "linear regression"
fitters = {baseline_name: fit_baseline, "the network ensemble": fit_ensemble}
models = {name: fit(train) for name, fit in fitters.items()}
baseline, tuned = models.values()

# %%
measure = "error" if study.classify else "mse"  # As in run_grid's columns.
train_error, test_error = f"train_{measure}", f"test_{measure}"
error_name = "Error rate" if study.classify else "MSE"
baseline_error = baseline.error(baseline.design.encode(test))
look = dict(baseline=baseline_error, baseline_label=baseline_name, ylabel=error_name)

# %% [markdown] tags=["not-in-report"]
# > **How it works.** `|` joins two dictionaries. The table is made from the same dictionaries that the models get, so it stays true when you change them. For the min-max scaling of many textbooks, write `standardize="minmax"`. Each section below needs only the cells up to here.

# %% [markdown]
# ## 4. Results
#
# ### Exploring the data

# %%
used = data[[response, *study.inputs]]
columns = pd.get_dummies(used, dtype=float, prefix_sep=" = ")
summary = columns.describe().T.iloc[:, [3, 5, 1, 7, 2]]
summary.columns = ["minimum", "median", "mean", "maximum", "standard deviation"]
about = "{table} describes the columns."
if list(columns) != list(used):
    about += " The mean of a dummy is its category's share of the rows."
report.table(summary, "Descriptive statistics.", about)

fig, ax = plt.subplots(figsize=(7, 2.8))
plot_distribution(ax, data[response])
report.figure(fig, "The distribution of the response.", "{figure} shows the response.")

# %%
correlations = columns.iloc[:, :12].corr().round(3)
correlations.columns = range(1, len(correlations) + 1)
correlations.index = [f"({n}) {name}" for n, name in enumerate(correlations.index, 1)]
about = f"{{table}} gives the correlations of {len(correlations)} columns."
report.table(correlations, "Pearson correlations.", about)

# %% [markdown] tags=["not-in-report"]
# > **To write.** Is every minimum and maximum possible? If an age of 0 means "unknown", empty those cells in your file. Which inputs move with the response, and which with each other? If rows were dropped, might they differ from those that are left?

# %% [markdown] slot="write-data"
# *Write your comments on the data here.*

# %% [markdown]
# ### The regression
#
# This regression is fitted to all the rows, to describe them.

# %%
if study.classify:
    weights = weights_by_unit(fit_baseline(data))[0].T.rename({"bias": "(intercept)"})
    about = (
        "{table} gives the weights of the scaled inputs. Decay shrinks them, so they have no test."
    )
    report.table(weights.round(3), "The logistic regression's coefficients.", about)
else:
    report.equation(fit_linear(formula, data))
    X = study.dummies()
    if not X.columns[1:].isin(study.inputs).all():
        report.say(
            "A dummy's name joins its column and its category, as in R. The category with no dummy is the reference."
        )
    scale = X.abs().max()  # Or a column in rupiah would drown the other columns' digits.
    ols = sm.OLS(data[response], X / scale)
    usual = ols.fit()
    influence = usual.get_influence()
    leverage = pd.Series(influence.hat_matrix_diag, data.index)

# %%
if not study.classify:
    table = pd.DataFrame({"estimate": usual.params / scale})
    about = "{table} tests H₀: a coefficient is 0, against H₁: it is not. Reject H₀ if p < 5%."
    if study.is_unrelated:
        table[["standard error", "t", "p"]] = np.c_[usual.bse / scale, usual.tvalues, usual.pvalues]
        if leverage.max() < 0.9999:  # HC3 divides by 1 − leverage.
            table["robust p"] = ols.fit(cov_type="HC3", use_t=True).pvalues
            about += " The robust p (HC3) allows for unequal variances."
    elif study.can_cluster:
        fit = ols.fit(cov_type="cluster-crv3", cov_kwds=dict(groups=study.units), use_t=True)
        table[["standard error", "t", "p"]] = np.c_[fit.bse / scale, fit.tvalues, fit.pvalues]
        about += " The standard errors are clustered by group (CRV3)."
    else:
        about = (
            "{table} has no p-values. On rows in time order, or in fewer than about 20 groups, "
            "the usual tests find effects in pure noise far more often than they promise."
            " So they do if only one group has some category."
        )
    table = table.round({"t": 2})
    report.table(table, "The linear regression's coefficients.", about, p_values=["p", "robust p"])

# %%
if not study.classify and study.is_unrelated:
    tests = {
        "F; H₀: every slope is 0": (usual.fvalue, usual.f_pvalue),
        "Shapiro–Wilk; H₀: the errors are normal": stats.shapiro(usual.resid.iloc[:5000]),
        "Breusch–Pagan; H₀: their variance is constant": het_breuschpagan(usual.resid, ols.exog)[
            :2
        ],
        "Durbin–Watson; H₀: no autocorrelation": (durbin_watson(usual.resid), np.nan),
        "R²": (usual.rsquared, np.nan),
        "adjusted R²": (usual.rsquared_adj, np.nan),
    }
    table = pd.DataFrame(map(tuple, tests.values()), tests, ["value", "p"]).round({"value": 3})
    about = "In {table}, each H₁ says that its H₀ is false. Reject H₀ if p < 5%."
    about += (
        " Durbin–Watson has no p here. It is near 2 under H₀, and falls if neighbours are alike."
    )
    report.table(table, "The regression's fit and assumptions.", about, p_values=["p"])

# %%
if not study.classify:
    fig, (left, right) = plt.subplots(1, 2, figsize=(8.5, 3.4))
    left.scatter(usual.fittedvalues, usual.resid, s=14, alpha=0.6)
    left.axhline(0, color=LINE, linewidth=1)
    left.set(xlabel="Fitted value", ylabel="Residual")
    right.scatter(*stats.probplot(usual.resid, fit=False), s=14, alpha=0.6)
    right.set(xlabel="Normal quantile", ylabel="Residual")
    report.figure(fig, "The regression's residuals.", "{figure} shows the residuals in two ways.")

    with np.errstate(all="ignore"):  # A row that is alone in its category has no distance.
        cook = pd.Series(influence.cooks_distance[0], data.index).where(leverage < 0.9999)
    table = pd.DataFrame({"Cook's distance": cook, "leverage": leverage}).set_axis(study.names)
    about = "{table} names the rows that move the fit most. A distance above 1 is large."
    report.table(table.nlargest(3, "Cook's distance").round(3), "Influential rows.", about)

# %% [markdown] tags=["not-in-report"]
# > **How it works.** Lesson 16 explains these tests, and what to do when one fails. `np.c_` sets arrays side by side.
# >
# > **To write.** Say what one coefficient means, in your data's units. Do the usual and the robust p-values agree? If not, look for an influential row or a fan in the residuals. Give the decision of the F test and of each assumption test, and say what it means. With many inputs, expect one p in twenty to be small by luck.

# %% [markdown] slot="write-regression"
# *Write what the regression shows here.*

# %% [markdown]
# ### Size and maxit

# %% tags=["varies"]
grid = run_grid(formula, train, test, sizes, maxits, [seed], **network | grid_only)
table = grid[["size", "maxit", "weights", "converged", train_error, test_error]]
table.columns = ["size", "maxit", "number of weights", "has converged", "training", "test"]
about = "{table} gives the training and test error of each network in the grid."
report.table(table, f"{error_name} by size and maxit.", about, index=False)

# %% tags=["varies"]
tens = range(10, max(maxits) + 11, 10)
curves = run_grid(formula, train, test, sizes, tens, [seed], **network | grid_only)
fig, axes = plt.subplots(1, len(sizes), figsize=(9, 3.6), sharey=True, squeeze=False)
for ax, (size, curve) in zip(axes[0], curves.groupby("size", sort=False), strict=True):
    plot_learning_curves(ax, curve, train=train_error, test=test_error, legend=False, **look)
    ax.set_title(f"size = {size}")
    ax.label_outer()
fig.legend(ax.lines, ["training", "test", baseline_name], loc="outside upper center", ncols=3)
report.figure(fig, "Learning curves.", "{figure} follows both errors as training goes on.")

# %% [markdown] tags=["not-in-report"]
# > **To write.** Look for a test curve that rises while its training curve falls: that is overfitting. Where does it begin? Does any network stay below the regression's test error?

# %% [markdown] slot="write-grid"
# *Write what the grid and the curves show here.*

# %% [markdown]
# ### Starting weights

# %% tags=["varies"]
seed_runs = run_grid(formula, train, test, sizes, maxits, seeds, **network | grid_only)
fig, ax = plt.subplots(figsize=(7.5, 3.4))
plot_seed_spread(ax, seed_runs, column=test_error, **look)
about = "{figure} repeats the grid from other starting weights. Each point is one seed."
report.figure(fig, "The test error over seeds.", about)

# %% [markdown] tags=["not-in-report"]
# > **To write.** Would another seed have changed the winner of the grid? Compare the boxes' heights with the gaps between them.

# %% [markdown] slot="write-seeds"
# *Write what the seeds show here.*

# %% [markdown]
# ### The tuned ensemble

# %% tags=["varies"]
about = "The ensemble takes the size and decay with the least loss in {table}."
table = tuned.cv_results.set_axis(["size", "decay", "mean loss"], axis=1)
report.table(table, "Cross-validation on the training rows.", about, index=False)

# %% [markdown]
# ### Errors on the test rows

# %% tags=["varies"]
options = network | grid_only | dict(seed=seed)
every_model = models | {
    f"size {size}, maxit {maxit}": fit_network(formula, train, size, maxit=maxit, **options)
    for maxit in maxits
    for size in sizes
}
actual, rarest = test[response], train[response].value_counts().idxmin()
scores = {}
with warnings.catch_warnings(action="ignore"):  # The table shows what is undefined.
    for name, model in every_model.items():
        if study.classify:
            scores[name] = classification_metrics(actual, model.predict(test), positive=rarest)
        else:
            scores[name] = regression_metrics(actual, model.predict(test))
table, about = pd.DataFrame(scores).T, "{table} gives the metrics."
if study.classify:
    table = table.round(3).set_axis(["accuracy", "precision", "recall", "F1"], axis=1)
    about += " Each model predicts its most probable class."
    about += f" The last three are for '{rarest}', the rarest class in the training rows."
else:
    table["ME"] = table["ME"].round(3 - int(np.log10(table["MAE"].max())))  # As fine as the MAE.
table = table.rename(columns={"R2": "R²"})
report.table(table, "Every model's metrics on the test rows.", about)

# %% tags=["varies"]
fig, axes = plt.subplots(1, 2, figsize=(9, 5.5 if study.classify else 4), sharey=not study.classify)
for ax, (name, model) in zip(axes, models.items(), strict=True):
    if study.classify:
        plot_confusion(ax, confusion_matrix(actual, model.predict(test)))
    else:
        plot_predictions(ax, actual, model.predict(test))
    ax.set_title(name)
    ax.label_outer()
about = "{figure} sets the two main models' predictions against the real values."
report.figure(fig, "Actual and predicted, on the test rows.", about)

# %% tags=["varies"]
if study.classify and 0 < (actual == rarest).mean() < 1:
    is_rarest, threshold = actual == rarest, (train[response] == rarest).mean()
    fig, ax = plt.subplots(figsize=(5, 4.2))
    found = {}
    for (name, model), colour in zip(models.items(), [LINE, NETWORK], strict=False):
        probability = model.predict_proba(test)[rarest]
        false_alarms, hits, _ = roc_curve(is_rarest, probability)
        ax.plot(false_alarms, hits, color=colour, label=name)
        called = probability > threshold
        found[name] = (
            auc(false_alarms, hits),
            called[is_rarest].mean(),
            1 - called[~is_rarest].mean(),
        )
    ax.plot([0, 1], [0, 1], ":", color=GREY)
    ax.set(xlabel="1 − specificity", ylabel="sensitivity", title=plain(rarest))
    ax.legend(loc="lower right")
    report.say(f"The number of test rows in the class '{rarest}' is {is_rarest.sum()}.")
    report.figure(fig, "ROC curves.", "{figure} shows how well the models tell it from the rest.")
    table = pd.DataFrame(found, ["AUC", "sensitivity", "specificity"]).T
    table["threshold"] = threshold
    about = "The threshold in {table} is that class's share of the training rows."
    report.table(table.round(3), "Finding the rarest class.", about)

# %% [markdown] tags=["not-in-report"]
# > **To write.** Put the error in plain words: the MAE in the response's unit, or the mistakes in every 100 rows. Is that good enough for the user in your introduction? For a rare class, accuracy says little, so use the AUC and the sensitivity. Don't pick a winner here: the best of eight test scores is partly luck.

# %% [markdown] slot="write-metrics"
# *Write what the errors show here.*

# %% [markdown]
# ### Do the models predict?
#
# <slide>One split has few test rows. So the data are cut into five folds. For each fold, both models are fitted, and the ensemble is tuned, without it. Each held-out row then gets a loss from models that never saw it.</slide> In time order, only the later rows are held out, and each fold is predicted from the rows before it.


# %%
def predict(model, rows):
    return model.predict_proba(rows) if study.classify else model.predict(rows)


def row_losses(rows, predicted):
    if study.classify:
        for_true_class = (predicted * pd.get_dummies(rows[response])).sum(axis=1)
        return -np.log(for_true_class.clip(lower=1e-6))
    return (rows[response] - predicted) ** 2


# %% tags=["varies"]
folds = []
for fitting, held_out in folds_of(study, 5):
    predicted = naive_predictions(study, fitting, held_out)
    for name, fit in fitters.items():
        predicted[name] = predict(fit(fitting), held_out)
    folds.append(pd.DataFrame({name: row_losses(held_out, p) for name, p in predicted.items()}))
losses = unit_means(study, pd.concat(folds))

about = "{table} gives the held-out losses. The naive model predicts the mean, or the class shares."
report.table(losses.mean().rename("mean loss"), "Mean loss over the held-out units.", about)
claim = report.claim(losses, fitters)

# %% [markdown] tags=["not-in-report"]
# > **How it works.** This is lesson 03's paired comparison. `losses` has a row for each unit, and a column for each model. In time order there are more naive rules, such as "the same as the last period", and a model must beat the best of them. `claim.predicting` and `claim.better` hold the verdicts.
# >
# > **To write.** How large is the gap, beside the naive model's loss? A gap can be clear and still too small to matter. And "not shown" does not mean "no effect": a small table may be unable to tell.

# %% [markdown] slot="write-comparison"
# *Write your comparison of the two models here.*

# %% [markdown]
# ### The network and its weights

# %% tags=["varies"]
net = tuned.networks[0]
fig, ax = plt.subplots(figsize=(7.5, 5))
names = dict(input_names=net.input_names, output_names=net.output_names)
plot_network(ax, net.architecture, net.weights, **names)
report.figure(fig, "One network of the ensemble.", "{figure} draws the ensemble's first network.")

fig, ax = plt.subplots(figsize=(7, 1.2 + 0.35 * min(study.width, 15)))
plot_importance(ax, olden(net), xlabel="Sum of the products of the weights")
about = "{figure} adds up its weights along each path, by Olden's method (Olden and Jackson, 2002)."
report.figure(fig, "Olden's importance.", about)

# %% [markdown]
# ### Which inputs matter

# %% tags=["varies"]
importance = permutation_importance(tuned, test, repeats=10, seed=seed, by_loss=True)
fig, ax = plt.subplots(figsize=(7, 1.2 + 0.35 * min(len(importance), 15)))
plot_importance(ax, importance, xlabel=importance.name)
about = "{figure} shows the ensemble's rise in test loss when an input is shuffled, ten times over."
report.figure(fig, "Permutation importance.", about)

# %% [markdown] tags=["not-in-report"]
# > **To write.** If the ensemble is not shown to predict, these bars may be noise: say only that. Otherwise, does the order make sense in your subject? Trust the shuffling more than Olden's sums, which change with the seed (lesson 12). Strongly correlated inputs share their importance.

# %% [markdown] slot="write-importance"
# *Write what the importances show here.*

# %% [markdown]
# ### Predictions for new rows

# %% [markdown] tags=["not-in-report"]
# > **How it works.** The next cell takes one typical row of your data. For new ones, put them in a second file with the same column names. It needs no response. Upload it in the form, beside **New rows to predict**, and choose Run All. Check one prediction by hand, with the regression's equation.

# %% slot="new-rows"
new_rows = form.new_rows()

# %% tags=["varies"]
predictions = pd.DataFrame({name: fit(data).predict(new_rows) for name, fit in fitters.items()})
report.predictions(new_rows, predictions)

# %% [markdown]
# ## 5. Conclusions and suggestions
#
# ### Conclusions

# %% tags=["varies"]
report.conclusions()

# %% [markdown] tags=["not-in-report"]
# > **To write.** Answer the question of your introduction. Which model would you use, and why? "The regression is enough" is a good result.

# %% [markdown] slot="write-conclusions"
# *Write your conclusions here.*

# %% [markdown]
# ### Suggestions

# %% [markdown] slot="write-suggestions"
# *Write here one limit of your data, and one thing to try next.*

# %% [markdown]
# ## References
#
# Hastie, T., Tibshirani, R. and Friedman, J. (2009). *The Elements of Statistical Learning*, 2nd edition. Springer.
#
# Olden, J. D. and Jackson, D. A. (2002). Illuminating the "black box": a randomization approach for understanding variable contributions in artificial neural networks. *Ecological Modelling*, 154, 135–150.
#
# Venables, W. N. and Ripley, B. D. (2002). *Modern Applied Statistics with S*, 4th edition. Springer.

# %% [markdown] slot="write-references"
# *Write here the source of your data, and any other work that you used.*

# %% tags=["facts"]
from helpers import load_iris
from line_to_net.lab.study import MANY_GROUPS

assert study.response == "Petal.Width" and len(data) == 150 and not study.set_aside
assert set(tuned.training_rows.index).isdisjoint(test.index)
assert train.index.equals(split_train_test(load_iris(), 0.8, 918)[0].index)
assert len(claim.predicting) == 2 and claim.better is None
assert len(every_model) == 8 and MANY_GROUPS == 20

# %% [markdown] tags=["not-in-report", "end-of-report"]
# ---
#
# ## Hand it in
#
# Your report ends at the line above. Nothing from here on goes into it.
#
# 1. In the next cell, remove the `#` and the space before `export_report`.
# 2. Choose **Run → Run All Cells**, and wait. If the cell asks you to save, press Ctrl+S (⌘S on a Mac).
# 3. The cell names a new Word file, in the same folder as this notebook. On Colab, your browser downloads it. Open it, and read it before you hand it in. Your lecturer may also want this notebook and your data.

# %% tags=["not-in-report"]
# export_report(format="docx", code=True)

# %% [markdown] tags=["not-in-report"]
# With `format="html"` you get a web page, which you can print or save as a PDF. With `code=False` the code is left out. With `reference="template.docx"` the Word file takes the layout of your department's template. An earlier file is never replaced: the new one gets a number.
#
# To add a picture, paste it into a text cell. To add a test of your own, insert a cell in the Results, and end it with `report.table(my_table, "Its caption.")`.
#
# ## Claim no more than you found
#
# This exercise does not use your file.

# %% tags=["not-in-report"]
from helpers.exercises import check, hint

# %% [markdown] tags=["not-in-report"]
# ### Exercise @which-number: which number goes in the conclusions?
#
# A friend tried three sizes on house prices, and wrote down every MSE.
#
# | size | training | cross-validation | test |
# |---|---|---|---|
# | 4 | 31 | 40 | 37 |
# | 10 | 22 | 35 | 42 |
# | 20 | 9 | 48 | 45 |
#
# Which size should she choose? Which one MSE should she then report as the error to expect on new houses? Give two whole numbers from the table.

# %% exercise="which-number" tags=["not-in-report"]
chosen_size = 10  # SOLUTION
error_to_report = 42  # SOLUTION

# %%
check("which-number", chosen_size, error_to_report)

# %% tags=["not-in-report"]
# hint("which-number")

# %% [markdown] tags=["not-in-report", "slide-quiz"]
# ## Check your understanding
#
# Choose an answer, and then click it.
#
# **1. Linear regression beats your tuned ensemble. What should you do?**
#
# <details><summary>Try other seeds until the network wins.</summary>
#
# **No.** You would be choosing a split for its test error. The win would be luck, and would not come back on new rows.
#
# </details>
# <details><summary>Report it, and recommend the regression.</summary>
#
# **Yes.** With few rows, or a nearly straight pattern, the simple model is often the best. Finding that out is a result.
#
# </details>
# <details><summary>Report the best network of the grid instead.</summary>
#
# **No.** That network was picked by looking at the test rows, so its test error is optimistic.
#
# </details>
#
# **2. Your rows are 120 months. A random split gives a high R². What does that show?**
#
# <details><summary>That the model can predict next year.</summary>
#
# **No.** Most test months had training months on both sides. Next year will not.
#
# </details>
# <details><summary>That the inputs drive the response.</summary>
#
# **No.** Two unrelated series that both drift often seem to follow each other.
#
# </details>
# <details><summary>Little, until the model is tested on the last months.</summary>
#
# **Yes.** Set `time`. The model must then also beat "the same as the last period".
#
# </details>

# %% [markdown] tags=["not-in-report"]
# ## Recap
#
# <slide>
# - Before you fit, decide what the response is, how the rows are related, and which inputs you would really know.
# - Compare a network with a regression and with a naive model, on rows that none has seen. Give each gap its standard error.
# - Choose settings by cross-validation. An error that was used for choosing is optimistic.
# - Code makes the tables. Your part is what they mean, and what they don't show.
# </slide>
#
# ## Terms
#
# | English | Indonesian | Meaning |
# |---|---|---|
# | lab report | laporan praktikum | a written account of a study |
# | results and discussion | hasil dan pembahasan | what was found, and what it means |
# | paired t test | uji t berpasangan | a test of whether the mean of paired gaps differs from 0 |
#
# ## In R
#
# `read.csv` expects commas and decimal points, and `read.csv2` expects semicolons and decimal commas. For a file, write its name in place of `text = lines`.
#
# ```r
# lines <- c("No;Pupuk (kg);Lulus", "1;2,5;0", "2;-;1", "3;4,0;1", "4;3,5;0")
# plots <- read.csv2(text = lines, na.strings = "-")
# names(plots)
# #> [1] "No"         "Pupuk..kg." "Lulus"
#
# plots$No <- NULL                    # set the ID aside
# plots$Lulus <- factor(plots$Lulus)  # classify=True
# sum(!complete.cases(plots))         # count the rows before you drop them
# #> [1] 1
# plots <- na.omit(plots)
# ```
#
# R changes spaces and brackets in a name into dots.
#
# ## Read next
#
# - Sayash Kapoor and Arvind Narayanan, ["Leakage and the reproducibility crisis in machine-learning-based science"](https://doi.org/10.1016/j.patter.2023.100804), *Patterns*, 2023. It lists the ways in which published studies let their test rows leak.
