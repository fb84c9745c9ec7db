"""Getting other cards: any deal, a winnable one, the daily one, or one by its number."""
