//! Meshes and their materials.

use std::io::{self, Write};

use super::values::{Tuple, array, extent};
use crate::shoot::bake::contents::Finish;
use crate::shoot::bake::mesh::Mesh;
use crate::shoot::bake::pieces::Pieces;

const SHADING_DIGITS: i32 = 3;
/// The metadatum of a prim that has a [`binding`].
pub const BINDS_MATERIAL: &str = r#"prepend apiSchemas = ["MaterialBindingAPI"]"#;

pub fn binding(finish: Finish) -> String {
    format!("rel material:binding = </Shot/Materials/{}>", finish.name)
}

pub fn write_mesh(mesh: &Mesh, indent: &str, out: &mut Pieces) -> io::Result<()> {
    let corner_counts = array(mesh.indices.chunks(3).map(<[u32]>::len));
    let points = array(mesh.positions.iter().copied().map(Tuple));
    let normals = array(mesh.normals.iter().map(|&normal| Tuple::rounded(normal, SHADING_DIGITS)));
    let colors = array(mesh.colors.iter().map(|&color| Tuple::rounded(color, SHADING_DIGITS)));
    writeln!(out, "{indent}def Mesh \"Mesh\" {{")?;
    for line in [
        "uniform bool doubleSided = 1".to_owned(),
        "uniform token subdivisionScheme = \"none\"".to_owned(),
        format!("float3[] extent = {}", extent(mesh.bounds())),
        format!("int[] faceVertexCounts = {corner_counts}"),
        format!("int[] faceVertexIndices = {}", array(&mesh.indices)),
        format!("point3f[] points = {points}"),
        format!("normal3f[] normals = {normals} (interpolation = \"vertex\")"),
        format!("color3f[] primvars:displayColor = {colors} (interpolation = \"vertex\")"),
    ] {
        writeln!(out, "{indent}    {line}")?;
    }
    writeln!(out, "{indent}}}")
}

/// Each takes its color from the mesh.
pub fn write_materials(out: &mut Pieces) -> io::Result<()> {
    writeln!(out, "    def Scope \"Materials\" {{")?;
    for Finish { name, metallic, roughness } in [Finish::SKIN, Finish::MATTE] {
        writeln!(
            out,
            r#"        def Material "{name}" {{
            token outputs:surface.connect = </Shot/Materials/{name}/Surface.outputs:surface>
            def Shader "Surface" {{
                uniform token info:id = "UsdPreviewSurface"
                color3f inputs:diffuseColor.connect = </Shot/Materials/{name}/Color.outputs:result>
                float inputs:metallic = {metallic}
                float inputs:roughness = {roughness}
                token outputs:surface
            }}
            def Shader "Color" {{
                uniform token info:id = "UsdPrimvarReader_float3"
                string inputs:varname = "displayColor"
                float3 outputs:result
            }}
        }}"#
        )?;
    }
    writeln!(out, "    }}")
}
