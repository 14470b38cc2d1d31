"""Makes the usual sources of randomness in a bot's process follow from one seed.

It patches `random` and numpy for the whole process. `os.urandom` and `secrets` are left alone.
"""

import gc
import os
import random
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from importlib.machinery import ModuleSpec, PathFinder
from random import Random, SystemRandom
from types import ModuleType
from typing import Any

_seed_as_given = Random.seed

Reseed = Callable[[int], object]


class Seeder:
    def __init__(self) -> None:
        self._seed = 0
        # One for each library, so that it makes no difference in which game numpy is imported.
        self._entropy = {"random": Random(0), "numpy": Random(0)}
        self._adopted: list[tuple[str, Reseed]] = []
        self._libraries = {"numpy.random": self._seed_numpy, "torch": self._seed_torch}

        def seed(generator: Random, a: Any = None, version: int = 2) -> None:
            a = self._entropy["random"].getrandbits(128) if a is None else a
            _seed_as_given(generator, a, version)

        Random.seed = seed  # type: ignore[method-assign, assignment]
        random.seed = random.seed.__self__.seed  # type: ignore[attr-defined]
        sys.meta_path.insert(0, _AfterImport(self._libraries))
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._use_real_entropy)

    def seed(self, seed: int) -> None:
        self._seed = seed
        for mark, reseed in self._adopted:
            reseed(self._derived(mark))
        for library, entropy in self._entropy.items():
            entropy.seed(self._derived(f"entropy {library}"))
        random.seed(seed)
        for name, seed_library in self._libraries.items():
            if module := sys.modules.get(name):
                seed_library(module)

    def adopt_generators(self) -> None:
        """From now on, `seed` also seeds each generator that exists at this moment.

        Otherwise its draws would depend on which games this process had played before. Each is
        known by its next draw, since the order in which they are found may vary.
        """
        numpy, torch = sys.modules.get("numpy.random"), sys.modules.get("torch")
        tracked = gc.get_objects()
        # A torch generator is not tracked, but whatever holds it is.
        held = gc.get_referents(*tracked) if torch else []
        for found in {id(each): each for each in (*tracked, *held)}.values():
            # Not isinstance, which would wake lazy proxies by asking for their class.
            kind = type(found)
            if issubclass(kind, Random) and not issubclass(kind, SystemRandom):
                self._adopt(Random.getrandbits(found, 64), partial(_seed_as_given, found))
            elif numpy and issubclass(kind, numpy.BitGenerator):
                self._adopt(found.random_raw(), partial(_seed_bit_generator, found))
            elif numpy and issubclass(kind, numpy.RandomState):
                self._adopt("normal", partial(_forget_spare_normal, found))
            elif torch and kind is torch.Generator:
                self._adopt(found.initial_seed(), found.manual_seed)

    def _adopt(self, mark: object, reseed: Reseed) -> None:
        self._adopted.append((f"generator {mark}", reseed))

    def _seed_numpy(self, module: Any) -> None:
        # Where every unseeded numpy generator gets its entropy.
        module.bit_generator.randbits = self._entropy["numpy"].getrandbits
        module.seed(self._derived("numpy") % 2**32)

    def _seed_torch(self, module: Any) -> None:
        module.manual_seed(self._derived("torch"))

    def _use_real_entropy(self) -> None:
        """Or all the workers that a bot forks would draw the same numbers."""
        for entropy in self._entropy.values():
            _seed_as_given(entropy)

    def _derived(self, purpose: str) -> int:
        return Random(f"{self._seed} {purpose}").getrandbits(63)


def _seed_bit_generator(generator: Any, seed: int) -> None:
    generator.state = type(generator)(seed).state


def _forget_spare_normal(legacy: Any, seed: int) -> None:
    """Normals are drawn in pairs. The bit generator underneath is seeded by itself."""
    legacy.set_state(legacy.get_state(legacy=False) | {"has_gauss": 0})


class _AfterImport:
    """Calls back as soon as a module has been imported, which may be in the middle of a game."""

    def __init__(self, callbacks: Mapping[str, Callable[[Any], None]]) -> None:
        self._callbacks = callbacks

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in self._callbacks:
            return None
        spec = PathFinder.find_spec(name, path, target)
        if spec is None or spec.loader is None:
            return None
        execute = spec.loader.exec_module

        def execute_and_call_back(module: ModuleType) -> None:
            execute(module)
            if module.__name__ == name:
                self._callbacks[name](module)

        spec.loader.exec_module = execute_and_call_back  # type: ignore[method-assign]
        return spec
