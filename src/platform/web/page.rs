//! The page around the canvas: its elements, its title and its address.

const CANVAS_ID: &str = "shoal";

fn document() -> Option<web_sys::Document> {
    web_sys::window()?.document()
}

pub fn element(id: &str) -> Option<web_sys::Element> {
    document()?.get_element_by_id(id)
}

/// The address of the page, without its fragment.
pub fn page_address() -> Option<String> {
    let address = web_sys::window()?.location().href().ok()?;
    let before_fragment = address.split('#').next()?;
    Some(before_fragment.to_owned())
}

/// Whether the page is out of sight, where a browser may end it without another word.
pub fn is_page_hidden() -> bool {
    document().is_some_and(|document| document.hidden())
}

/// Tells the page's title and, for assistive software, what the canvas shows.
pub fn describe_page(title: &str, summary: impl FnOnce() -> String) {
    if let Some(document) = document()
        && document.title() != title
    {
        document.set_title(title);
    }
    if let Some(canvas) = element(CANVAS_ID) {
        canvas.set_attribute("aria-label", &summary()).ok();
    }
}
