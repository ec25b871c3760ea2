"""Events in and out of other programs: TRF and spreadsheets."""
