"""Running many trainings, on all cores when that pays, with a progress bar."""

import sys
from functools import cache
from typing import Any

from threadpoolctl import ThreadpoolController

from helpers.numerics.training import Result, Run, train

WORTH_SHARING = 1.0  # Seconds of work. Starting the other processes costs about half of that.


def train_all(runs: list[Run], progress: bool = True, workers: int | None = None) -> list[Result]:
    """Train each run. The results are the same for any number of workers."""
    if len(runs) == 1:
        with _bar(progress, total=runs[0].maxits[-1], unit="iteration") as bar:
            return [_train(runs[0], lambda iteration: bar.update(iteration - bar.n))]
    import joblib  # Imported late, because single fits never need it.

    if workers is None:
        worth_it = sum(run.rough_seconds for run in runs) > WORTH_SHARING
        workers = min(joblib.cpu_count(), 8) if worth_it else 1
    pool = joblib.Parallel(workers, return_as="generator", max_nbytes=None)
    results = pool(joblib.delayed(_train)(run) for run in runs)
    return list(_bar(progress, iterable=results, total=len(runs), unit="network"))


def _train(run: Run, *on_step: Any) -> Result:
    # These products are thin: more BLAS threads slow them down, and change their rounding.
    with _thread_pools(run.settings.optimizer).limit(limits=1, user_api="blas"):
        return train(run, *on_step)


@cache
def _thread_pools(optimizer: str) -> ThreadpoolController:
    if optimizer == "lbfgs":
        import scipy.optimize  # noqa: F401 (it brings a second BLAS, which must be found too)
    return ThreadpoolController()


def _bar(shown: bool, **options: Any) -> Any:
    from tqdm import tqdm

    hidden = {} if shown else {"disable": True}  # Left unsaid, TQDM_DISABLE decides.
    return tqdm(desc="Training", file=sys.stdout, delay=1, leave=False, **hidden, **options)
