import time


def seconds(function, *args, **kwargs):
    began = time.perf_counter()
    function(*args, **kwargs)
    return time.perf_counter() - began


def best_of(repeats, function, *args, **kwargs):
    """The shortest time by the clock. Anything longer was the machine doing something else."""
    return min(seconds(function, *args, **kwargs) for _ in range(repeats))
