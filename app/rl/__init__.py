"""The calendar benchmark as a PettingZoo environment."""

from ..negotiation.extras import require

require("rl", "the PettingZoo environment")

from .environment import CalendarEnv as env  # noqa: E402, N813
from .parallel import ParallelCalendarEnv as parallel_env  # noqa: E402, N813

__all__ = ["env", "parallel_env"]
