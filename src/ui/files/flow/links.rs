//! Scenes that travel as links.

use super::documents::FileFlow;
use crate::editor::{Document, SceneFile, examples};
use crate::format::{ReadError, link};
use crate::platform;
use crate::ui::files::prompts::{Copying, Prompt, link_to};

impl FileFlow<'_> {
    pub fn copy_link(&mut self, ctx: &egui::Context) {
        let document = &self.editor.document;
        match link::encode(document.scene(), &document.file.comments.leading) {
            Ok(fragment) => {
                let link = link_to(&fragment, &self.settings.link_base);
                let copying = match platform::copy_through_page(&link, self.state.executor.wake.clone()) {
                    Some(answer) => Copying::Asked(answer),
                    None => {
                        ctx.copy_text(link);
                        Copying::Done
                    }
                };
                self.state.prompts.push_back(Prompt::Link { fragment, copying });
            }
            Err(problem) => self.state.fail("No link was made", problem),
        }
    }

    /// Takes in the clipboard's answer. A link that it refused goes into the address bar, where it can be copied.
    pub(super) fn poll_clipboard(&mut self) {
        if let Some(Prompt::Link { fragment, copying }) = self.state.prompts.front_mut()
            && let Copying::Asked(answer) = copying
            && let Ok(is_copied) = answer.try_recv()
        {
            *copying = if is_copied { Copying::Done } else { Copying::Refused };
            if !is_copied {
                platform::show_link(Some(fragment));
            }
        }
    }

    pub fn open_link(&mut self, text: &str) {
        self.open_or_fail(document_of_link(text));
    }
}

pub(super) fn document_of_link(text: &str) -> Result<Document, ReadError> {
    if let Some(file) = examples::of_fragment(link::fragment(text)) {
        return Ok(examples::open(file));
    }
    let (scene, comments) = link::decode(text)?;
    Ok(Document::new(scene, SceneFile { comments, ..SceneFile::default() }))
}
