//! GIFs of made-up frames, as a decoder shows them.

use std::fs::File;

use super::file::Gif;
use crate::shoot::film::encoder::Encoder;
use crate::shoot::film::size::Size;

const SIZE: Size = Size::new(64, 120);
const WIDTH: usize = SIZE.width as usize;
const ORANGE: [u8; 4] = [240, 140, 30, 255];

/// A blue gradient, with an orange fish of 8 by 8 pixels that starts at `column`.
fn water(column: usize) -> Vec<u8> {
    let mut pixels = Vec::new();
    for y in 0..SIZE.height as u8 {
        for x in 0..WIDTH {
            let is_fish = (column..column + 8).contains(&x) && (56..64).contains(&y);
            pixels.extend(if is_fish { ORANGE } else { [10 + y / 4, 60 + y / 2, 100 + y, 255] });
        }
    }
    pixels
}

struct Shown {
    pixels: Vec<u8>,
    hundredths: u16,
}

fn play(frames: &[Vec<u8>], fps: f64) -> Vec<Shown> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("film.gif");
    let mut gif = Box::new(Gif::create(&path, SIZE, fps).unwrap());
    gif.preview(&frames[0]);
    for frame in frames {
        gif.add(frame.clone()).unwrap();
    }
    gif.commit().unwrap();

    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(File::open(path).unwrap()).unwrap();
    let mut screen = vec![0; frames[0].len()];
    let mut shown = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (old, new) in screen.chunks_mut(4).zip(frame.buffer.chunks(4)).filter(|(_, new)| new[3] != 0) {
            old.copy_from_slice(new);
        }
        shown.push(Shown { pixels: screen.clone(), hundredths: frame.delay });
    }
    shown
}

fn pixel(pixels: &[u8], x: usize, y: usize) -> &[u8] {
    &pixels[4 * (y * WIDTH + x)..][..4]
}

fn largest_error(one: &[u8], other: &[u8]) -> u8 {
    one.iter().zip(other).map(|(one, other)| one.abs_diff(*other)).max().unwrap()
}

#[test]
fn thirty_frames_at_thirty_a_second_last_one_second() {
    let shown = play(&vec![water(0); 30], 30.0);
    assert_eq!(shown.iter().map(|frame| frame.hundredths).sum::<u16>(), 100);
    assert_eq!(Vec::from_iter(shown[..3].iter().map(|frame| frame.hundredths)), [3, 4, 3]);
}

#[test]
fn a_gradient_keeps_its_colors() {
    let upper_rows = 4 * WIDTH * 50;
    let shown = play(&[water(0)], 25.0);
    let error = largest_error(&shown[0].pixels[..upper_rows], &water(0)[..upper_rows]);
    assert!(error <= 8, "{error}");
}

#[test]
fn a_fish_moves_and_leaves_no_trail() {
    let shown = play(&[water(0), water(30)], 25.0);
    assert!(largest_error(pixel(&shown[1].pixels, 34, 60), &ORANGE) <= 8);
    assert!(largest_error(pixel(&shown[1].pixels, 4, 60), pixel(&water(30), 4, 60)) <= 8);
}

#[test]
fn still_water_does_not_flicker() {
    let shown = play(&[water(0), water(10), water(20)], 25.0);
    let lower_rows = 4 * WIDTH * 66;
    let pairs = shown[1].pixels[lower_rows..].chunks(4).zip(shown[2].pixels[lower_rows..].chunks(4));
    assert_eq!(pairs.filter(|(before, after)| before != after).count(), 0);
}
