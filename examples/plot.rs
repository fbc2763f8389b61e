//! Draws each pile's Grundy value: `cargo run --example plot > docs/grundy.svg`.

use std::error::Error;
use std::io::{self, Write};

use game_tables::split::GRUNDY;
use plotters::prelude::*;

// Mid-tones on no background read on light and dark pages alike.
const INK: RGBColor = RGBColor(0x76, 0x7d, 0x87);
const DOT_STYLE: &str = r##"stroke="#2f81f7" stroke-width="2.6" stroke-linecap="round""##;

fn main() -> Result<(), Box<dyn Error>> {
    let mut svg = String::new();
    let dots = draw_chart(&mut svg)?;
    // One path of zero-length strokes is an eighth the size of a `<circle>` for each pile.
    let strokes: String = dots.iter().map(|(x, y)| format!("M{x} {y}h0")).collect();
    let path = format!("<path {DOT_STYLE} d=\"{strokes}\"/>\n</svg>");
    Ok(io::stdout().write_all(svg.replace("</svg>", &path).as_bytes())?)
}

/// Draws the axes and gives each pile's place between them.
fn draw_chart(svg: &mut String) -> Result<Vec<(i32, i32)>, Box<dyn Error>> {
    let canvas = SVGBackend::with_string(svg, (840, 380)).into_drawing_area();
    let highest = GRUNDY.iter().copied().max().map_or(0, u32::from);
    let font = |size: u32| ("sans-serif", size).into_font().color(&INK);
    let mut chart = ChartBuilder::on(&canvas)
        .caption("Split Game: the Grundy value of each pile", font(22))
        .margin(10)
        .margin_right(28)
        .x_label_area_size(48)
        .y_label_area_size(60)
        .build_cartesian_2d(0..GRUNDY.len() - 1, 0..highest + highest / 16)?;
    chart
        .configure_mesh()
        .x_desc("pile size")
        .y_desc("Grundy value")
        .label_style(font(17))
        .axis_style(INK)
        .bold_line_style(INK.mix(0.2))
        .light_line_style(TRANSPARENT)
        .draw()?;
    canvas.present()?;
    let place = |(pile, &value): (usize, &u16)| chart.backend_coord(&(pile, value.into()));
    Ok(GRUNDY.iter().enumerate().map(place).collect())
}
