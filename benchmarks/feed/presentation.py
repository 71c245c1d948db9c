"""The forum's tables, plots and viewer panels."""

from ...negotiation.presentation import Presentation

PRESENTATION = Presentation()
