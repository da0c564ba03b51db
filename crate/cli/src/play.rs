//! The commands that run scripts.

use std::{
    collections::HashSet,
    io::{self, BufWriter, Write},
};

use anyhow::Result;
use eclplay_player::{EntryKind, Linked, Recording, Settings, write_trace};
use eclplay_render::{FIELD, Overlays, Raster, Scene, encode};
use eclplay_sim::World;

use crate::{
    arguments::{Check, Inputs, Render, Run, Trace, bad_usage},
    input::{Loaded, Loader},
    output,
    report::{self, printable},
};

pub fn load(inputs: &Inputs) -> Result<Loaded> {
    let loaded = Loader::open(&inputs.files, &inputs.dialect)?.build_with_linked_scripts(&inputs.dialect)?;
    report::problems(&loaded.project, loaded.build.problems())?;
    loaded.entry(None)?;
    Ok(loaded)
}

struct Started {
    loaded: Loaded,
    linked: Linked,
    settings: Settings,
    recording: Recording,
    world: World,
}

impl Started {
    fn new(run: &Run) -> Result<Self> {
        let loaded = load(&run.inputs)?;
        let entry = loaded.entry(run.entry.as_deref())?;
        let (linked, settings) = (loaded.build.link(entry), run.conditions.settings(&loaded, entry));
        let (recording, mut world) = (loaded.shared.recording(&run.conditions), linked.start(&settings));
        recording.place_player(&mut world);
        Ok(Self { world, loaded, linked, settings, recording })
    }

    fn report(&self) -> Result<()> {
        report::problems(&self.loaded.project, &self.linked.problems(&self.world))
    }
}

fn play_to(world: &mut World, recording: &Recording, frame: u32) {
    while world.frame() < frame && !world.is_halted() {
        recording.step(world);
    }
}

pub fn trace(arguments: &Trace) -> Result<()> {
    let mut run = Started::new(&arguments.run)?;
    let mut out = BufWriter::new(io::stdout().lock());
    write_trace(&mut out, &mut run.world, &run.settings, &run.recording, arguments.frames, arguments.every)?;
    out.flush()?;
    run.report()
}

pub fn render(arguments: &Render) -> Result<()> {
    let animated = match arguments.output.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("gif") => true,
        Some("png") if arguments.frames.is_none() => false,
        Some("png") => bad_usage("a PNG holds one frame: use --frame, or name a .gif"),
        _ => bad_usage("the output's name must end in .png or .gif"),
    };
    let size = FIELD.as_uvec2() * arguments.scale.unwrap_or(if animated { 1 } else { 2 });

    let mut run = Started::new(&arguments.run)?;
    let view = run.loaded.shared.bundle().map(|bundle| bundle.view);
    let frame = arguments.frame.or(view.map(|view| view.frame));
    let Some(frames) = arguments.frames.clone().or(frame.map(|frame| frame..=frame)) else {
        bad_usage("say what to draw, with --frame or --frames")
    };
    let view = view.unwrap_or_default();
    let (hitboxes, paths, grid) =
        (arguments.hitboxes || view.hitboxes, arguments.paths || view.paths, arguments.grid || view.grid);
    let (inputs, recording) = (std::mem::take(&mut run.loaded.paths), run.recording.clone());
    let (mut scene, mut raster) = (Scene::new(size.x, size.y), Raster::new());
    let mut draw = |world: &mut World, frame: u32, raster: &mut Raster| {
        play_to(world, &recording, frame);
        scene.compose(world, &Overlays { hitboxes, paths, grid, player: true });
        raster.draw(&scene);
    };
    output::write(&arguments.output, &inputs, |out| {
        if animated {
            let mut gif = encode::Gif::new(out, size.x, size.y)?;
            for frame in frames.step_by(encode::GIF_FRAME_STEP) {
                draw(&mut run.world, frame, &mut raster);
                if run.world.is_halted() {
                    break;
                }
                gif.add(&raster)?;
            }
            gif.finish()?;
        } else {
            draw(&mut run.world, *frames.start(), &mut raster);
            encode::png(out, &raster)?;
        }
        run.report()
    })
}

pub fn list(inputs: &Inputs) -> Result<()> {
    let loaded = load(inputs)?;
    let mut out = io::stdout().lock();
    for entry in loaded.build.entries() {
        let columns = [entry.id.clone(), entry.spells().join(" / "), entry.restriction().unwrap_or_default()];
        writeln!(out, "{}", columns.map(|text| printable(&text)).join("\t").trim_end_matches('\t'))?;
    }
    Ok(())
}

pub fn check(arguments: &Check) -> Result<()> {
    let loaded = load(&arguments.inputs)?;
    let Loaded { project, build, .. } = &loaded;
    // Other subs expect arguments or a parent, and would fail on their own through no fault of theirs.
    let entries =
        build.entries().iter().enumerate().filter(|&(index, entry)| index == 0 || entry.kind != EntryKind::Other);
    let (mut problems, mut seen) = (Vec::new(), HashSet::new());
    let mut out = io::stdout().lock();
    for (_, entry) in entries {
        let linked = build.link(entry);
        let mut world = linked.start(&arguments.conditions.settings(&loaded, entry));
        let (mut most, mut most_lasers) = (0, 0);
        while world.frame() < arguments.frames && !world.is_finished() {
            world.step();
            most = most.max(world.bullet_count());
            most_lasers = most_lasers.max(world.lasers().count());
        }
        let lasers = if most_lasers > 0 { format!(" and {most_lasers} lasers") } else { String::new() };
        let ending = if world.is_halted() { "stopped by an error after" } else { "played" };
        writeln!(
            out,
            "{}: {ending} {} frames, with up to {most} bullets{lasers}",
            printable(&entry.id),
            world.frame()
        )?;
        let found = linked.problems(&world).into_iter();
        problems.extend(found.filter(|problem| seen.insert((problem.place.to_string(), problem.message.clone()))));
    }
    report::problems(project, &problems)
}
