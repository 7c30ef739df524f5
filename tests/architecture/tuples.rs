//! One action per statement: no tuple is built only to be taken apart in the same `let` or assignment.
//!
//! Taking apart what a function returns is fine, and so is testing several values at once with `let .. else`.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Block, Expr, ExprAssign, Ident, Local, Pat};

use super::source::{assert_none, package_root, parse, rust_files, shown};

/// The left sides of the statements that break the rule, each as its names: "(a, b)".
#[derive(Default)]
struct JoinedStatements(Vec<String>);

impl JoinedStatements {
    fn of(file: &syn::File) -> Vec<String> {
        let mut statements = Self::default();
        statements.visit_file(file);
        statements.0
    }

    /// A macro's input has no syntax tree, but a part of it in braces may parse as a block.
    fn visit_blocks_among(&mut self, tokens: TokenStream) {
        for token in tokens {
            let TokenTree::Group(group) = &token else { continue };
            if group.delimiter() == Delimiter::Brace
                && let Ok(block) = syn::parse2::<Block>(token.clone().into())
            {
                self.visit_block(&block);
            } else {
                self.visit_blocks_among(group.stream());
            }
        }
    }
}

impl Visit<'_> for JoinedStatements {
    fn visit_local(&mut self, local: &Local) {
        let pattern = match &local.pat {
            Pat::Type(typed) => &*typed.pat,
            untyped => untyped,
        };
        if let Pat::Tuple(_) = pattern
            && let Some(value) = &local.init
            && value.diverge.is_none()
            && is_tuple(&value.expr)
        {
            let mut names = Names::default();
            names.visit_pat(pattern);
            self.0.push(format!("let ({})", names.0.join(", ")));
        }
        visit::visit_local(self, local);
    }

    fn visit_expr_assign(&mut self, assignment: &ExprAssign) {
        if is_tuple(&assignment.left) && is_tuple(&assignment.right) {
            let mut names = Names::default();
            names.visit_expr(&assignment.left);
            self.0.push(format!("({}) =", names.0.join(", ")));
        }
        visit::visit_expr_assign(self, assignment);
    }

    fn visit_macro(&mut self, invocation: &syn::Macro) {
        self.visit_blocks_among(invocation.tokens.clone());
    }
}

fn is_tuple(expression: &Expr) -> bool {
    matches!(expression, Expr::Tuple(tuple) if tuple.elems.len() > 1)
}

/// Every name in a piece of code, to find it by.
#[derive(Default)]
struct Names(Vec<String>);

impl Visit<'_> for Names {
    fn visit_ident(&mut self, name: &Ident) {
        self.0.push(name.to_string());
    }
}

#[test]
fn no_statement_joins_values_in_a_tuple() {
    let mut violations = Vec::new();
    for folder in ["src", "tests", "benches"] {
        for file in rust_files(&package_root().join(folder)) {
            for statement in JoinedStatements::of(&parse(&file)) {
                violations.push(format!("{}: {statement}", shown(&file)));
            }
        }
    }
    assert_none("Each value must have a statement of its own", violations);
}

#[test]
fn joined_statements_are_found_and_others_are_not() {
    let code = "
        fn joined() {
            let (a, mut b) = (1, 2);
            let (c, d): (u8, u8) = (3, 4);
            run(|| (e, f) = (f, e));
        }
        proptest! {
            fn in_a_macro(seed in any()) { let (g, h) = (seed, 0); }
        }
        fn fine() {
            let (sin, cos) = sincos(0.0);
            let pair = (1, 2);
            let (Some(i), Some(j)) = (first, second) else { return };
            (sin, cos) = sincos(1.0);
        }
    ";
    let found = JoinedStatements::of(&syn::parse_file(code).unwrap());
    assert_eq!(found, ["let (a, b)", "let (c, d)", "(e, f) =", "let (g, h)"]);
}
