from statistics import fmean


def mean_and_range(numbers):
    ordered = sorted(numbers)
    return [fmean(ordered), ordered[-1] - ordered[0]]


RIGHT = {
    "0.1": [13 * 13],
    "0.2": [[80.6, 87.8, 84.2, 91.4, 86, 78.8, 93.2], 29, (31, 29, 33)],
    "0.3": [3, 32.67],
    "0.4": [mean_and_range],
}
