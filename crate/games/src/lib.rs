//! What each game's ECL is made of, as data.
