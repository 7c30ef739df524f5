//! Tests of what is drawn and picked. They read a picture's plain data, and need no GPU.

mod by_hand;
mod drawing;
mod heat_map;
mod looks;
mod picking;
