def add_decay(loss, gradient, weights, is_bias, decay):
    for place, weight in enumerate(weights):
        if not is_bias[place]:
            loss += decay * weight * weight
            gradient[place] += decay * (weight + weight)
    return [loss, list(gradient)]


def cv_mae(learn, x, y, fold):
    total = 0
    for r in range(len(y)):
        others = fold != fold[r]
        total += abs(y[r] - learn(x[others], y[others], x[r : r + 1])[0])
    return total / len(y)


def leaking_rows(group, fold):
    return sum(list(group).count(g) for g in set(group) if len(set(fold[group == g])) > 1)


RIGHT = {
    "13.1": [2.5, 0.8],
    "13.2": [10.2, 3.94],
    "13.3": [add_decay],
    "13.4": [cv_mae],
    "13.5": [leaking_rows],
}
