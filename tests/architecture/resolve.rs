//! Follows a path, through imports and re-exports, to the module that defines what it names.

use super::module_tree::{ModuleId, ModuleTree, ROOT};

/// What a path names. It may name several things: one for each platform, or a module and a function alike.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Module(ModuleId),
    /// An item, or a part of one, that is defined in this module.
    ItemIn(ModuleId),
    /// A local variable, or something of another crate.
    Foreign,
}

/// What `path` names when it is written in `scope`.
pub fn resolve(tree: &ModuleTree, scope: ModuleId, path: &[String]) -> Vec<Target> {
    Resolver { tree, under_way: Vec::new() }.resolve(scope, path)
}

struct Resolver<'a> {
    tree: &'a ModuleTree,
    /// The names whose imports are being followed. Imports may lead back to themselves, as globs of each other do.
    under_way: Vec<(ModuleId, String)>,
}

impl Resolver<'_> {
    fn resolve(&mut self, scope: ModuleId, path: &[String]) -> Vec<Target> {
        let mut targets = vec![Target::Module(scope)];
        for (index, name) in path.iter().enumerate() {
            // What comes before `::` is the module, where a function has the same name.
            if targets.iter().any(|target| matches!(target, Target::Module(_))) {
                targets.retain(|target| matches!(target, Target::Module(_)));
            }
            let mut next = Vec::new();
            for &target in &targets {
                match target {
                    Target::Module(module) => next.extend(self.step(module, name, scope)),
                    Target::ItemIn(_) | Target::Foreign => next.push(target),
                }
            }
            if next.is_empty() {
                next =
                    if index == 0 { vec![Target::Foreign] } else { targets.into_iter().map(made_by_macro).collect() };
            }
            targets = next;
        }
        targets
    }

    fn step(&mut self, module: ModuleId, name: &str, viewer: ModuleId) -> Vec<Target> {
        match name {
            "crate" => vec![Target::Module(ROOT)],
            "self" => vec![Target::Module(module)],
            "super" => Vec::from_iter(self.tree.modules[module].parent.map(Target::Module)),
            _ => self.look_up(module, name, viewer),
        }
    }

    /// What code in `viewer` finds under `name` in `module`.
    fn look_up(&mut self, module: ModuleId, name: &str, viewer: ModuleId) -> Vec<Target> {
        let tree = self.tree;
        let mentions = &tree.modules[module].mentions;
        let children = tree.modules[module].children.iter().filter(|&&child| tree.modules[child].name == name);
        let mut found: Vec<Target> = children.map(|&child| Target::Module(child)).collect();

        let question = (module, name.to_owned());
        let may_follow_imports = !self.under_way.contains(&question);
        self.under_way.push(question);
        let sees_private = tree.is_within(viewer, module);
        for binding in &mentions.bindings {
            if binding.name != name || (binding.is_private && !sees_private) {
                continue;
            }
            match &binding.imported_from {
                None => found.push(Target::ItemIn(module)),
                Some(path) if may_follow_imports => found.extend(self.resolve(module, path)),
                Some(_) => {}
            }
        }
        // A name that is spelled out hides those that globs bring.
        if found.is_empty() && may_follow_imports {
            found = self.look_through_globs(module, name);
        }
        self.under_way.pop();
        found
    }

    fn look_through_globs(&mut self, module: ModuleId, name: &str) -> Vec<Target> {
        let mut found = Vec::new();
        for glob in &self.tree.modules[module].mentions.globs {
            for source in self.resolve(module, glob) {
                if let Target::Module(source) = source {
                    found.extend(self.look_up(source, name, module));
                }
            }
        }
        found
    }
}

/// The crate compiles, so a name that is not to be seen in a module was made there by a macro.
fn made_by_macro(owner: Target) -> Target {
    match owner {
        Target::Module(module) => Target::ItemIn(module),
        other => other,
    }
}
