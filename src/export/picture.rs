//! Pixels as a PNG file.

const INCHES_PER_METER: f64 = 39.3701;

/// `rgba` is opaque, row by row. With `dpi`, a word processor places the picture at its true size.
pub fn png_of(rgba: &[u8], [width, height]: [u32; 2], dpi: Option<u32>) -> Result<Vec<u8>, png::EncodingError> {
    let (pixels, _) = rgba.as_chunks::<4>();
    let rgb: Vec<u8> = pixels.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgb);
    if let Some(dpi) = dpi {
        let per_meter = (f64::from(dpi) * INCHES_PER_METER).round() as u32;
        encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: per_meter, yppu: per_meter, unit: png::Unit::Meter }));
    }
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb)?;
    writer.finish()?;
    Ok(bytes)
}
