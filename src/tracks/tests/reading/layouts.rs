//! Each tracker's columns.

use super::support::*;
use crate::scene::Dimensions;
use crate::tracks::{example, preview};

#[test]
fn tracktor_has_an_index_letters_and_frames_with_decimals() {
    let reading = assert_two_fish(&long(",frame,pos_x,pos_y,id", |frame, fish, x, y| {
        format!("{},{}.0,{x},{y},{}", 2 * frame + fish, frame + 3, ["A", "B"][fish as usize])
    }));
    assert_eq!(recording(&reading).facts().fish_names, ["A", "B"]);
    assert_eq!(recording(&reading).facts().first_frame, 3);
    assert_says(reading.understood(), r#"frame from "frame", id from "id", x from "pos_x" and y from "pos_y""#);
}

#[test]
fn trackpy_has_y_first_and_its_frame_twice() {
    assert_two_fish(&long("frame,y,x,mass,size_x,size_y,frame,particle", |frame, fish, x, y| {
        format!("{frame},{y},{x},9,1,1,{frame}.00,{fish}")
    }));
}

#[test]
fn fasttrack_gives_the_body_unless_a_part_is_chosen() {
    let header = "xHead\tyHead\ttHead\txTail\tyTail\ttTail\txBody\tyBody\ttBody\timageNumber\tid";
    let text = long(header, |frame, fish, x, y| format!("7\t8\t0\t1\t2\t0\t{x}\t{y}\t0\t{frame}\t{fish}"));
    assert_eq!(assert_two_fish(&text).parts(), ["Head", "Tail", "Body"]);
    assert_two_fish(&text.to_uppercase());
    assert_eq!(seen(&read_with(&[file("tracking.txt", text)], &choices("part=head")))[0], (0, 0, 7.0, 8.0));
}

#[test]
fn trackmate_has_four_header_rows_and_spots_without_a_track() {
    let header = "LABEL,ID,TRACK_ID,POSITION_X,POSITION_Y,POSITION_Z,POSITION_T,FRAME,ELLIPSE_X0,ELLIPSE_Y0\n\
        Label,Spot ID,Track ID,X,Y,Z,T,Frame,Ellipse center x0,Ellipse center y0\n\
        Label,Spot ID,Track ID,X,Y,Z,T,Frame,El. x0,El. y0\n\
        ,,,(micron),(micron),(micron),(sec),,(micron),(micron)\n\
        ID9,9,,1,1,0,0,0,0,0\nID8,8,None,2,2,0,0,0,0,0";
    let text = long(header, |frame, fish, x, y| {
        format!("ID,{frame}{fish},{fish},{x},{y},0,{},{frame},0,0", frame as f32 / 4.0)
    });
    let reading = assert_two_fish(&text);
    assert_eq!(reading.own_rate(), Some(4.0));
    assert_eq!(reading.own_unit().unwrap().to_string(), "µm");
    assert_says(reading.warnings(), "2 positions without an id");
    assert_eq!(read(text.replace("(sec)", "(frame)")).own_rate(), None);
}

#[test]
fn trackr_gives_its_corrected_tracks_in_pixels() {
    let header = "frame,track,x,y,x_cm,y_cm,track_fixed,ignore\n0,5,1,1,1,1,5,TRUE";
    assert_two_fish(&long(header, |frame, fish, x, y| format!("{frame},9,{x},{y},1,1,{fish},FALSE")));
}

#[test]
fn shoals_own_trajectory_is_flat_and_has_no_sharks() {
    let header = "frame,t,particle,type,x,y,z,vx,vy,vz\n10,0.5,2,shark,1,1,0,0,0,0";
    let reading = assert_two_fish(&long(header, |frame, fish, x, y| {
        format!("{},{},{fish},Tetra,{x},{y},0,1,1,0", 10 + 5 * frame, 0.5 + frame as f32 / 4.0)
    }));
    let recording = recording(&reading);
    assert_eq!(recording.fish(), 2);
    assert_eq!(recording.facts().world.dimensions, Dimensions::Two);
    assert_eq!(recording.facts().frames_per_second, 4.0);
    assert_eq!(reading.frame_step(), 5);
}

#[test]
fn heights_that_differ_make_three_dimensions() {
    let text = long("frame,id,x,y,z", |frame, fish, x, y| format!("{frame},{fish},{x},{y},{frame}"));
    let deep = recording(&assert_two_fish(&text));
    assert_eq!(deep.facts().world.dimensions, Dimensions::Three);
    assert_eq!(deep.sightings()[4].position.z, 2.0);
    let flat = recording(&read_with(&[file("fish.csv", text)], &choices("z=")));
    assert_eq!(flat.facts().world.dimensions, Dimensions::Two);
}

#[test]
fn wide_tables_name_their_fish_in_many_ways() {
    for header in [
        "x1,y1,x2,y2",
        "# x1,y1,x2,y2",
        "x,y,x,y",
        "x,y,x.1,y.1",
        "A_x,A_y,C_x,C_y",
        "fish1.X,fish1.Y,fish2.X,fish2.Y",
        "X_Arena0_Ind0,Y_Arena0_Ind0,X_Arena0_Ind1,Y_Arena0_Ind1",
    ] {
        assert_two_fish(&wide(header, |_| String::new()));
    }
}

#[test]
fn a_wide_table_may_have_parts_for_each_fish() {
    let text = "X_Ind0_Head;Y_Ind0_Head;X_Ind0_Tail;Y_Ind0_Tail;X_Ind1;Y_Ind1\n1;2;3;4;7;8\n";
    assert_eq!(seen(&read(text)), [(0, 0, 2.0, 3.0), (0, 1, 7.0, 8.0)]);
}

#[test]
fn idtrackerai_has_a_wide_and_a_tidy_file() {
    assert_two_fish(&wide("seconds,x1,y1,x2,y2", |frame| format!("{:.3},", f64::from(frame) / 28.0)));
    let tidy =
        long("frame,time,individual,x,y,probability", |frame, fish, x, y| format!("{frame},{frame},{fish},{x},{y},1"));
    assert_eq!(assert_two_fish(&tidy).own_rate(), None);
}

#[test]
fn idtracker_ends_only_its_header_in_a_tab() {
    assert_two_fish(
        "X1\tY1\tProbId1\tX2\tY2\tProbId2\t\n\
         10.5\t20\tNaN\t30\t40.25\t1\n11.5\t21\t1\tNaN\tNaN\tNaN\n12\t23.5\t1\t32\t41\t1\n",
    );
}

const DEEPLABCUT: &str = "scorer,n,n,n,n,n,n,n,n,n,n,n,n,n,n,n\n\
    individuals,a,a,a,a,a,a,b,b,b,b,b,b,single,single,single\n\
    bodyparts,body,body,body,tail,tail,tail,body,body,body,tail,tail,tail,rock,rock,rock\n\
    coords,x,y,likelihood,x,y,likelihood,x,y,likelihood,x,y,likelihood,x,y,likelihood\n\
    0,10,19,1,11,21,1,30,40.25,1,,,,5,5,1\n1,11,21,1,12,21,1,,,,,,,5,5,1\n2,12,23,1,12,24,1,31,40,1,33,42,1,5,5,1\n";

#[test]
fn deeplabcut_gives_the_mean_of_the_parts_that_were_seen() {
    assert_eq!(assert_two_fish(DEEPLABCUT).parts(), ["body", "tail"]);
    let without_labels: Vec<&str> = DEEPLABCUT.lines().map(|line| line.split_once(',').unwrap().1).collect();
    assert_two_fish(&without_labels.join("\n"));
    let tails = read_with(&[file("fish.csv", DEEPLABCUT)], &choices("part=tail"));
    assert_eq!(seen(&tails)[..2], [(0, 0, 11.0, 21.0), (1, 0, 12.0, 21.0)]);
}

#[test]
fn deeplabcut_of_one_animal_has_no_individuals() {
    let text = "scorer,n,n,n,n,n,n\nbodyparts,p1,p1,p1,p2,p2,p2\ncoords,x,y,likelihood,x,y,likelihood\n4,1,2,1,3,6,1\n";
    assert_eq!(seen(&read(text)), [(0, 0, 2.0, 4.0)]);
}

#[test]
fn sleap_gives_the_mean_of_its_parts_with_or_without_tracks() {
    let header =
        "track,frame_idx,instance.score,center.x,center.y,center.score,midline_1.x,midline_1.y,midline_1.score";
    let reading = assert_two_fish(&long(header, |frame, fish, x, y| {
        format!("track_{fish},{frame},1,{},{y},1,{},{y},1", x - 1.0, x + 1.0)
    }));
    assert_eq!(reading.parts(), ["center", "midline_1"]);
    assert_eq!(seen(&read(format!("{header}\n,0,1,1,2,1,3,4,1"))), [(0, 0, 2.0, 3.0)]);
}

#[test]
fn toxtrac_has_pixels_without_a_header_and_millimeters_with_one() {
    assert_two_fish(&long("", |frame, fish, x, y| format!("{frame}\t0\t{}\t{x}\t{y}\t1", fish + 1)));
    let header = "Time (sec)\tArena\tTrack\tPos. X (mm)\tPos. Y (mm)\tLabel";
    let reading =
        assert_two_fish(&long(header, |frame, fish, x, y| format!("{}\t{fish}\t1\t{x}\t{y}\t1", frame as f32 / 25.0)));
    assert_eq!(reading.own_unit().unwrap().to_string(), "mm");
    assert_eq!(recording(&reading).facts().fish_names, ["0/1", "1/1"]);
    assert_says(reading.warnings(), "several arenas");
}

#[test]
fn plain_pairs_may_follow_a_frame_or_a_time() {
    assert_two_fish(PAIRS);
    assert_two_fish(&wide("", |frame| format!("{},", frame + 7)));
    assert_two_fish(&wide(",0,1,2,3", |frame| format!("{frame},")));
    assert_two_fish(&wide("0,1,2,3", |_| String::new()));
    assert_two_fish(&wide(r#""","V1","V2","V3","V4""#, |frame| format!("\"{}\",", frame + 1)));
    assert_eq!(assert_two_fish(&wide("", |frame| format!("{},", frame as f32 / 8.0))).own_rate(), Some(8.0));
}

#[test]
fn columns_can_be_chosen_by_name_or_number() {
    let named = file("fish.csv", LONG.replace("frame,id,x,y", "Bild,Tier,rechts,oben"));
    assert_eq!(seen(&read_with(&[named], &choices("frame=bild,id=Tier,x=3,y=oben"))), TWO_FISH);
    let unnamed = [file("fish.csv", LONG.replace("frame,id,x,y", ""))];
    assert_eq!(seen(&read_with(&unnamed, &choices("frame=1,id=2"))), TWO_FISH);
    assert_eq!(seen(&read_with(&unnamed, &choices("frame=")))[..2], [(0, 0, 0.0, 1.0), (0, 1, 10.5, 20.0)]);
}

#[test]
fn a_preview_shows_a_table_that_cannot_be_read() {
    let shown = preview(&[file("notes.txt", "Fed at noon"), file("fish.csv", "Trial 3\n;a;a;b\n0;1;2\n")]);
    assert_eq!(shown.columns, ["1", "a", "3", "b"]);
    assert_eq!(shown.rows, [["0", "1", "2", ""]]);
}

#[test]
fn the_example_is_called_simulated_and_reads_without_a_warning() {
    let reading = read_with(&[example()], &choices(""));
    assert!(recording(&reading).facts().name.starts_with("Simulated"));
    assert_eq!(recording(&reading).fish(), 5);
    assert_eq!(reading.own_rate(), Some(25.0));
    assert_eq!(reading.warnings(), [""; 0]);
}
