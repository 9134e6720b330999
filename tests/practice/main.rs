//! Games, plans and drill questions, checked against minimax.

mod drill;
mod game;
mod plans;
mod rules;
