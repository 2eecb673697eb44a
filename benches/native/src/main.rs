//! Times the crate beside its peers. `benches/run.mjs` writes the inputs and prints the results.
//!
//! Arguments: the inputs' folder, then one `name:size` for each workload, such as `mid:256x256`.

mod blocks;
mod hills;
mod race;
mod segments;
mod sweeps;

use std::path::Path;

fn read_numbers(path: &Path) -> Vec<f64> {
    let bytes = std::fs::read(path).expect("run this through `npm run bench`");
    bytes.as_chunks().0.iter().map(|&bytes| f64::from_le_bytes(bytes)).collect()
}

fn main() {
    let mut arguments = std::env::args().skip(1);
    let folder = arguments.next().expect("run this through `npm run bench`");
    let folder = Path::new(&folder);
    for workload in arguments {
        if workload == "blocks" {
            blocks::run();
            continue;
        }
        if workload == "hills" {
            hills::run(folder);
            continue;
        }
        let Some((name, size)) = workload.split_once(':') else {
            segments::run(&read_numbers(&folder.join(workload)));
            continue;
        };
        let size: Vec<usize> = size.split('x').map(|n| n.parse().expect("a size")).collect();
        match size[..] {
            [x, y] => sweeps::run_2d(&sweeps::Workload::read(folder, name, [x, y])),
            [x, y, z] => sweeps::run_3d(&sweeps::Workload::read(folder, name, [x, y, z])),
            _ => panic!("a size has two or three numbers"),
        }
    }
}
