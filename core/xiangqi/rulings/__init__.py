"""Rulings on repetition and the move limit, under the Chinese and the WXF rules."""

from core.games import Rules
from core.xiangqi.rulings.claims import (
    ClaimAssessment,
    ClaimOutcome,
    NoRulingDueError,
    OrderAssessment,
    OrderOutcome,
    after_order,
    assess_claim,
)
from core.xiangqi.rulings.ruling import Label, PlyAnalysis, Ruling, Uncertainty, Verdict

__all__ = [
    "ClaimAssessment",
    "ClaimOutcome",
    "Label",
    "NoRulingDueError",
    "OrderAssessment",
    "OrderOutcome",
    "PlyAnalysis",
    "Rules",
    "Ruling",
    "Uncertainty",
    "Verdict",
    "after_order",
    "assess_claim",
]
