//! A terrain in 3D, whose tiles are made of boxes, called blocks here.
//!
//! Its answers are those of a finer grid, which has a line wherever a block can have a face. That grid
//! is never built. Bodies are tested against whole blocks, and its lines only settle the rounding.
//!
//! | File           | Job                                                   |
//! | -------------- | ----------------------------------------------------- |
//! | [`block`]      | A checked box, and that box in its place              |
//! | [`fine_lines`] | The lines of the finer grid                           |
//! | [`search`]     | Which blocks are in an area, or near a path           |
//! | [`boxed`]      | Sweeping a box                                        |
//! | [`octants`]    | The blocks around one point                           |
//! | [`point`]      | Sweeping a point, and a body of points                |
//! | [`source`]     | The questions that every world answers                |
//! | [`short_move`] | The usual frame of a game, sooner                     |

mod block;
mod boxed;
mod fine_lines;
pub(crate) mod octants;
mod point;
mod search;
mod short_move;
mod source;

pub(super) use block::Block;
pub(super) use fine_lines::FineLines;
pub(super) use search::Blocks;
pub(super) use short_move::short_move;
