use gridsweep::{Grid, Outside};
use gridsweep_check::*;

pub type Routine = fn(&TileCase) -> Answer;

pub fn sweep(from: Point, to: Point, solids: &[Cell]) -> Case {
    let solids = Some(solids.to_vec());
    Case::Tiles(TileCase { from, to, tile: [1.0; 2], body: None, frames: None, solids })
}

pub fn stop_at(point: Point) -> Answer {
    Answer::Hit(Claim { point: Some(point), ..Claim::default() })
}

pub fn hit(point: Point, cell: Cell, normal: Point) -> Answer {
    Answer::Hit(Claim { point: Some(point), cell: Some(cell), normal: Some(normal) })
}

pub fn tiles(case: &Case) -> &TileCase {
    let Case::Tiles(case) = case else { panic!("{case:?} has no tiles") };
    case
}

pub fn is_solid(case: &TileCase, cell: Cell) -> bool {
    case.solids.as_ref().unwrap().contains(&cell)
}

pub fn play(case: &Case, terms: &Terms, routine: impl Fn(&Case) -> Answer) -> Trial {
    let level = Level::empty();
    let mut trial = Trial::new(case.clone(), terms, &level).unwrap();
    while let Some(question) = trial.question() {
        trial.take(routine(question).into(), &level).unwrap();
    }
    trial
}

pub fn verdict(case: &Case, answer: Answer) -> Verdict {
    play(case, &Terms::default(), |_| answer).verdict
}

pub fn plan(query: Query, seed: u32, assumes: &[Assumption]) -> Plan {
    Plan { query, seed, terms: Terms { assumes: assumes.to_vec(), ..Terms::default() } }
}

/// The shrunk trial of each kind of fault that a search finds.
pub fn faults(
    plan: Plan,
    level: Option<Level>,
    routine: impl Fn(&TileCase) -> Answer,
) -> Vec<Trial> {
    let mut search = Search::new(plan, level).unwrap().shrinking_only_faults();
    while let questions @ [_, ..] = search.questions().as_slice() {
        let replies = questions.iter().map(|case| routine(tiles(case)).into()).collect();
        search.take(replies).unwrap();
    }
    search.findings().iter().filter_map(|finding| finding.shrunk.clone()).collect()
}

pub fn describe(trials: &[Trial]) -> Vec<String> {
    let words = Wording::default();
    trials
        .iter()
        .map(|trial| format!("{} {}", words.verdict(trial), words.case(&trial.case)))
        .collect()
}

/// Tiles that are not square and that `f32` cannot hold, negative cells and a solid outside.
pub fn level() -> Level {
    let builder =
        Grid::builder([16, 8]).first_cell([-9, -3]).tile_size([16.1, 24.0]).outside(Outside::Solid);
    Level::new(builder, [16, 8], vec![0x0810_0420, 0, 0x0240_0180, 0xffff_0001]).unwrap()
}
