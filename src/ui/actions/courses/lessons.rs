//! Three lessons. Tests hold what each step says will happen to what does.

use super::course::{Course, Deed, Step};
use crate::editor::Chart;
use crate::ui::tab::Tab;

pub const LESSONS: [Course; 3] = [THREE_RULES, THREE_STATES, WHY_SCHOOL];

const OFF: f64 = 0.0;
const SHOW_SLIDERS: Deed = Deed::Show(Tab::FishTypes);

const THREE_RULES: Course = Course {
    title: "The three rules",
    example: Some("boids"),
    steps: &[
        Step {
            title: "No rules",
            text: "These fish ignore each other. Each swims straight on, right through the rest. \
                Three rules, all switched off here, will make them a school.",
            settings: &[("Boid.separation_on", OFF), ("Boid.alignment_on", OFF), ("Boid.cohesion_on", OFF)],
            deeds: &[SHOW_SLIDERS, Deed::Plot(Chart::Spacing), Deed::Restart],
            points_at: "Use separation",
        },
        Step {
            title: "Separation: keep your distance",
            text: "Now a fish turns away from any that comes too close, and the spacing in the plot rises a little. \
                Drag this slider up, and they keep much farther apart.",
            settings: &[("Boid.alignment_on", OFF), ("Boid.cohesion_on", OFF)],
            deeds: &[SHOW_SLIDERS, Deed::Plot(Chart::Spacing), Deed::Play],
            points_at: "Keep apart",
        },
        Step {
            title: "Alignment: go the same way",
            text: "Each also turns to the heading of its neighbors. Nobody leads, yet they come to agree: \
                polarization climbs from near 0 towards 1.",
            settings: &[("Boid.cohesion_on", OFF)],
            deeds: &[SHOW_SLIDERS, Deed::Plot(Chart::Order), Deed::Play],
            points_at: "Alignment",
        },
        Step {
            title: "Cohesion: stay together",
            text: "Each also swims towards the middle of its neighbors, and the crowd draws together into schools. \
                What happens with much more cohesion?",
            settings: &[],
            deeds: &[SHOW_SLIDERS, Deed::Plot(Chart::Spacing), Deed::Play],
            points_at: "Cohesion",
        },
        Step {
            title: "Ask one fish",
            text: "Each arrow is the pull of one rule on this fish, and their sum is its turn. \
                Press the period key to step, or click another fish.",
            settings: &[],
            deeds: &[Deed::Show(Tab::Selection), Deed::Show(Tab::Fish), Deed::PickFish],
            points_at: "What it is doing",
        },
    ],
};

const THREE_STATES: Course = Course {
    title: "Swarm, mill and parallel",
    example: Some("mill-2d"),
    steps: &[
        Step {
            title: "A swarm",
            text: "These fish swim towards far neighbors and avoid near ones, but line up with nobody. \
                They stay together and go nowhere: both lines in the plot stay low.",
            settings: &[("Fish.orientation_radius", 1.0)],
            deeds: &[SHOW_SLIDERS, Deed::Plot(Chart::Order), Deed::Restart],
            points_at: "Orientation",
        },
        Step {
            title: "A mill",
            text: "One number has changed: each lines up with those within 2 u. Wait about 20 s, and they circle an \
                empty core. Rotation rises, though no fish means to circle.",
            settings: &[],
            deeds: &[SHOW_SLIDERS, Deed::Plot(Chart::Order), Deed::Restart],
            points_at: "Orientation",
        },
        Step {
            title: "Parallel",
            text: "At 24 u, each lines up with nearly all the others. They set off as one, and polarization is almost 1. \
                Let them settle before you go on.",
            settings: &[("Fish.orientation_radius", 24.0)],
            deeds: &[SHOW_SLIDERS, Deed::Plot(Chart::Order), Deed::Restart],
            points_at: "Orientation",
        },
        Step {
            title: "The school remembers",
            text: "Now it is 12 u, and these fish will most likely keep going one way. But click Restart, and at the same \
                12 u they mill. What a school does depends on what it did before.",
            settings: &[("Fish.orientation_radius", 12.0)],
            deeds: &[Deed::Plot(Chart::Order), Deed::Play],
            points_at: "Restart",
        },
    ],
};

const WHY_SCHOOL: Course = Course {
    title: "Why school?",
    example: Some("why-school"),
    steps: &[
        Step {
            title: "Loners",
            text: "These 150 fish flee from sharks, but ignore each other. They are everywhere, so a shark soon runs \
                into one. After 60 s about half are left.",
            settings: &[("Prey.alignment_on", OFF), ("Prey.cohesion_on", OFF)],
            deeds: &[Deed::Plot(Chart::Alive), SHOW_SLIDERS, Deed::Restart],
            points_at: "School plot",
        },
        Step {
            title: "A school",
            text: "The same fish and sharks, with alignment and cohesion on. Now the sharks spend most of their time \
                searching empty water. After 60 s about four fifths are left.",
            settings: &[],
            deeds: &[SHOW_SLIDERS, Deed::Plot(Chart::Alive), Deed::Restart],
            points_at: "Use alignment",
        },
        Step {
            title: "Sharks that see far",
            text: "The sharks saw only 8 u. At 100 u they always find the school, and it does no better than the loners did. \
                So here a school helps by being hard to find.",
            settings: &[("shark.sight", 100.0)],
            deeds: &[Deed::Show(Tab::Selection), Deed::Plot(Chart::Alive), Deed::Restart, Deed::PickShark],
            points_at: "Sight",
        },
        Step {
            title: "Sharks that never pause",
            text: "Short-sighted again, but with no pause after a catch. A shark that finds the school now eats its \
                way through it, and less than a third are left. Schooling pays only against some hunters.",
            settings: &[("shark.catch_pause", 0.0)],
            deeds: &[Deed::Show(Tab::Selection), Deed::Plot(Chart::Alive), Deed::Restart, Deed::PickShark],
            points_at: "Catch pause",
        },
    ],
};
