//! An object as its file holds it: the name, the transform and the kind's own settings, side by side in one bracket.
//!
//! serde's `flatten` would make that a map with quoted keys in RON, so each kind gets a flat record from a macro.

/// Declares a kind's settings, and beside them `Record`, which also has the parts of the transform that are listed.
macro_rules! settings {
    (
        placed by [$($part:ident),*];
        $(#[$meta:meta])*
        pub struct $kind:ident {
            $($(#[$field_meta:meta])* pub $field:ident: $type:ty,)*
        }
    ) => {
        $(#[$meta])*
        pub struct $kind {
            $(pub $field: $type,)*
        }

        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct Record {
            name: String,
            $($part: [f32; 3],)*
            $($(#[$field_meta])* $field: $type,)*
        }

        impl Default for Record {
            fn default() -> Self {
                Self::join(String::new(), Transform::default(), $kind::default())
            }
        }

        impl Record {
            pub fn join(name: String, transform: Transform, settings: $kind) -> Self {
                let $kind { $($field),* } = settings;
                Self { name, $($part: transform.$part.into(),)* $($field),* }
            }

            pub fn split(self) -> (String, Transform, $kind) {
                let mut transform = Transform::default();
                $(transform.$part = self.$part.into();)*
                (self.name, transform, $kind { $($field: self.$field),* })
            }
        }
    };
}
pub(super) use settings;
