"""Rulings on repetition and the move limit, under the Chinese and the WXF rules."""

from core.xiangqi.rulings.ruling import Doubt, Evidence, Label, Rules, Ruling, Verdict

__all__ = ["Doubt", "Evidence", "Label", "Rules", "Ruling", "Verdict"]
