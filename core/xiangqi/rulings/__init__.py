"""Rulings on repetition and the move limit, under the Chinese and the WXF rules."""

from core.xiangqi.rulings.claims import (
    ClaimAssessment,
    ClaimOutcome,
    NoRulingDueError,
    OrderAssessment,
    OrderOutcome,
    after_order,
    assess_claim,
)
from core.xiangqi.rulings.ruling import Doubt, Evidence, Label, Rules, Ruling, Verdict

__all__ = [
    "ClaimAssessment",
    "ClaimOutcome",
    "Doubt",
    "Evidence",
    "Label",
    "NoRulingDueError",
    "OrderAssessment",
    "OrderOutcome",
    "Rules",
    "Ruling",
    "Verdict",
    "after_order",
    "assess_claim",
]
