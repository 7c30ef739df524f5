//! The names that one module's code declares, imports and uses, as they are written. Test code is left out.

use std::collections::BTreeSet;

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, ExprMethodCall, Ident, ImplItem, ImplItemFn, Item, ItemImpl, Meta, UseTree, Visibility};

use super::source::is_test_only;

/// A path's segments: `["crate", "scene", "Scene"]`.
pub type NamePath = Vec<String>;

/// The words that come before a new name.
const DECLARING_KEYWORDS: [&str; 7] = ["const", "enum", "fn", "static", "struct", "trait", "type"];

#[derive(Default)]
pub struct Mentions {
    pub bindings: Vec<Binding>,
    /// What is before each `::*`.
    pub globs: Vec<NamePath>,
    /// Every path in the code, in its `use` items and in its macros.
    pub paths: BTreeSet<NamePath>,
    pub impl_blocks: Vec<ImplBlock>,
}

/// A name in a module's scope.
pub struct Binding {
    pub name: String,
    pub is_private: bool,
    /// `None` if the module itself defines it.
    pub imported_from: Option<NamePath>,
}

pub struct ImplBlock {
    pub self_type: NamePath,
    /// The functions that it gives the type, apart from those of traits.
    pub methods: BTreeSet<String>,
    /// What it reaches as `self.name(..)` or `Self::name`.
    pub own_calls: BTreeSet<String>,
}

impl Mentions {
    /// Modules among `items` are passed over, since each has a scope of its own.
    pub fn of(items: &[Item]) -> Self {
        let mut mentions = Self::default();
        for item in items {
            if !is_test_only(attributes_of(item)) {
                mentions.declare(item);
                mentions.visit_item(item);
            }
        }
        mentions
    }

    fn declare(&mut self, item: &Item) {
        match item {
            Item::Const(item) => self.define(&item.ident, &item.vis),
            Item::Enum(item) => self.define(&item.ident, &item.vis),
            Item::Fn(item) => self.define(&item.sig.ident, &item.vis),
            Item::Static(item) => self.define(&item.ident, &item.vis),
            Item::Struct(item) => self.define(&item.ident, &item.vis),
            Item::Trait(item) => self.define(&item.ident, &item.vis),
            Item::Type(item) => self.define(&item.ident, &item.vis),
            Item::Macro(item) => match &item.ident {
                Some(name) => self.define(name, &Visibility::Inherited),
                None => self.declare_in_macro(item.mac.tokens.clone()),
            },
            _ => {}
        }
    }

    fn define(&mut self, name: &Ident, visibility: &Visibility) {
        self.bindings.push(Binding { name: name.to_string(), is_private: is_private(visibility), imported_from: None });
    }

    /// Takes `struct Name` and its like in a macro's input for what the macro defines.
    fn declare_in_macro(&mut self, tokens: TokenStream) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        for pair in tokens.windows(2) {
            if let [TokenTree::Ident(keyword), TokenTree::Ident(name)] = pair
                && DECLARING_KEYWORDS.iter().any(|declaring| keyword == declaring)
            {
                self.bindings.push(Binding { name: name.to_string(), is_private: false, imported_from: None });
            }
        }
    }

    fn import(&mut self, prefix: &[String], tree: &UseTree, is_private: bool) {
        match tree {
            UseTree::Path(step) => self.import(&extended(prefix, &step.ident), &step.tree, is_private),
            UseTree::Name(leaf) => {
                let path = extended(prefix, &leaf.ident);
                let name = path.last().unwrap().clone();
                self.bind_import(name, path, is_private);
            }
            UseTree::Rename(leaf) => {
                self.bind_import(leaf.rename.to_string(), extended(prefix, &leaf.ident), is_private);
            }
            UseTree::Glob(_) => {
                self.globs.push(prefix.to_vec());
                self.paths.insert(prefix.to_vec());
            }
            UseTree::Group(group) => {
                for branch in &group.items {
                    self.import(prefix, branch, is_private);
                }
            }
        }
    }

    fn bind_import(&mut self, name: String, path: NamePath, is_private: bool) {
        self.paths.insert(path.clone());
        self.bindings.push(Binding { name, is_private, imported_from: Some(path) });
    }

    /// Macros and attributes have no syntax tree, so their paths are read from the tokens.
    fn scan(&mut self, tokens: TokenStream) {
        let mut path = NamePath::new();
        let mut colons = 0;
        for token in tokens {
            match token {
                TokenTree::Punct(mark) if mark.as_char() == ':' => {
                    colons += 1;
                    continue;
                }
                TokenTree::Ident(name) if colons == 2 => path.push(name.to_string()),
                TokenTree::Ident(name) => path = vec![name.to_string()],
                TokenTree::Group(group) => {
                    self.scan(group.stream());
                    path.clear();
                }
                TokenTree::Punct(_) | TokenTree::Literal(_) => path.clear(),
            }
            colons = 0;
            if !path.is_empty() {
                self.paths.insert(path.clone());
            }
        }
    }
}

impl Visit<'_> for Mentions {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(_) => {}
            _ if is_test_only(attributes_of(item)) => {}
            Item::Use(item) => self.import(&[], &item.tree, is_private(&item.vis)),
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_item_impl(&mut self, item: &ItemImpl) {
        if let syn::Type::Path(self_type) = &*item.self_ty {
            self.impl_blocks.push(ImplBlock::of(item, segments(&self_type.path)));
        }
        visit::visit_item_impl(self, item);
    }

    fn visit_impl_item_fn(&mut self, function: &ImplItemFn) {
        if !is_test_only(&function.attrs) {
            visit::visit_impl_item_fn(self, function);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.insert(segments(path));
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, invocation: &syn::Macro) {
        self.visit_path(&invocation.path);
        self.scan(invocation.tokens.clone());
    }

    fn visit_attribute(&mut self, attribute: &Attribute) {
        if let Meta::List(list) = &attribute.meta {
            self.scan(list.tokens.clone());
        }
    }

    /// The path in `pub(in crate::sim)` uses nothing.
    fn visit_visibility(&mut self, _visibility: &Visibility) {}
}

impl ImplBlock {
    fn of(item: &ItemImpl, self_type: NamePath) -> Self {
        let mut block = Self { self_type, methods: BTreeSet::new(), own_calls: BTreeSet::new() };
        for member in &item.items {
            if let ImplItem::Fn(function) = member
                && !is_test_only(&function.attrs)
            {
                if item.trait_.is_none() {
                    block.methods.insert(function.sig.ident.to_string());
                }
                block.visit_block(&function.block);
            }
        }
        block
    }
}

impl Visit<'_> for ImplBlock {
    fn visit_expr_method_call(&mut self, call: &ExprMethodCall) {
        if matches!(&*call.receiver, Expr::Path(receiver) if receiver.path.is_ident("self")) {
            self.own_calls.insert(call.method.to_string());
        }
        visit::visit_expr_method_call(self, call);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if let [owner, name] = &segments(path)[..]
            && owner == "Self"
        {
            self.own_calls.insert(name.clone());
        }
    }
}

fn segments(path: &syn::Path) -> NamePath {
    path.segments.iter().map(|segment| segment.ident.to_string()).collect()
}

/// `prefix` and then `name`. In `use scene::{self}`, `self` adds nothing.
fn extended(prefix: &[String], name: &Ident) -> NamePath {
    let mut path = prefix.to_vec();
    if name != "self" || prefix.is_empty() {
        path.push(name.to_string());
    }
    path
}

fn is_private(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Inherited)
}

fn attributes_of(item: &Item) -> &[Attribute] {
    match item {
        Item::Const(item) => &item.attrs,
        Item::Enum(item) => &item.attrs,
        Item::Fn(item) => &item.attrs,
        Item::Impl(item) => &item.attrs,
        Item::Macro(item) => &item.attrs,
        Item::Static(item) => &item.attrs,
        Item::Struct(item) => &item.attrs,
        Item::Trait(item) => &item.attrs,
        Item::Type(item) => &item.attrs,
        Item::Use(item) => &item.attrs,
        _ => &[],
    }
}
