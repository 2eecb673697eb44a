include!("sweep.rs");

fn main() {
    for line in std::fs::read_to_string("cases.txt").unwrap().lines() {
        let words: Vec<_> = line.split(' ').collect();
        let pair = |at: usize| [at, at + 1].map(|at| words[at].parse().unwrap());
        let is_solid = |x, y| words[6].as_bytes()[((y + 4) * 8 + x + 4) as usize] == b'1';
        match sweep(pair(0), pair(2), pair(4), is_solid) {
            Some(Hit { t, point: [px, py], cell: [x, y], normal: [nx, ny] }) => {
                println!("hit {t} {px} {py} {x} {y} {nx} {ny}");
            }
            None => println!("clear"),
        }
    }
}
