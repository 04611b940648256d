"""Reviews of finished games: worked out when asked for, in a process of their own, and then stored."""
