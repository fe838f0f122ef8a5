def winner(simple, net, room):
    return ["tie", "network", "baseline"][(net + room < simple) - (simple + room < net)]


RIGHT = {"15.1": [10.0, 84 / 2], "15.2": [winner]}
