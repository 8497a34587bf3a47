"""Write suggestions to EAF tiers, read what a reviewer did to them, and accept them onto the gloss tiers."""
