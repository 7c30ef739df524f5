//! Turns SVG into pixels, with the installed fonts.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::Database;
use resvg::usvg::{FontdbResolver, Options, Resolvers, Tree};

/// That of the font that is compiled in, for a machine that has none of those which the SVG names.
const OWN_FAMILY: &str = "Ubuntu";

/// `svg` stretched over this size, as RGBA.
pub fn pixels_of_svg(svg: &str, [width, height]: [u32; 2]) -> Result<Vec<u8>, String> {
    let fonts = FontdbResolver::new(fonts);
    let resolvers = Resolvers { font: &fonts, ..Resolvers::default() };
    let tree = Tree::from_str(svg, &Options::default(), &resolvers).map_err(|error| error.to_string())?;
    let mut pixmap = Pixmap::new(width, height).ok_or("the picture has no pixels")?;
    let stretch = Transform::from_scale(width as f32 / tree.size().width(), height as f32 / tree.size().height());
    resvg::render(&tree, stretch, &mut pixmap.as_mut());
    Ok(pixmap.take())
}

fn fonts() -> Database {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts.load_font_data(epaint_default_fonts::UBUNTU_LIGHT.to_vec());
    fonts.set_sans_serif_family(OWN_FAMILY);
    fonts
}
