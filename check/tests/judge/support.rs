use gridsweep::{Grid, Outside};
use gridsweep_check::*;

pub type Routine = fn(&TileCase) -> Answer;

pub fn sweep(from: Point, to: Point, solids: &[Cell]) -> Case {
    let solids = Some(solids.to_vec());
    Case::Tiles(TileCase { solids, ..TileCase::new([from, to], [1.0; 2]) })
}

pub fn corners_of(Rect { low, high }: Rect) -> [Point; 4] {
    [low, [high[0], low[1]], [low[0], high[1]], high]
}

pub fn stop_at(point: Point) -> Answer {
    Answer::Hit(Claim { point: Some(point), ..Claim::default() })
}

pub fn hit(point: Point, cell: Cell, normal: Point) -> Answer {
    Answer::Hit(Claim { point: Some(point), cell: Some(cell), normal: Some(normal) })
}

pub fn tiles<const D: usize>(case: &Case<D>) -> &TileCase<D> {
    let Case::Tiles(case) = case else { panic!("{case:?} has no tiles") };
    case
}

pub fn is_solid<const D: usize>(case: &TileCase<D>, cell: Cell<D>) -> bool {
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
pub fn faults<const D: usize>(
    plan: Plan,
    level: Option<Level<D>>,
    routine: impl Fn(&TileCase<D>) -> Answer<D>,
) -> Vec<Trial<D>> {
    let mut search = Search::new(plan, level).unwrap();
    search.shrink_only_faults();
    while let questions @ [_, ..] = search.questions().as_slice() {
        let replies = questions.iter().map(|case| routine(tiles(case)).into()).collect();
        search.take(replies).unwrap();
    }
    let faulty = search.findings().iter().filter(|finding| finding.kind().is_fault());
    for Finding { counts, found, .. } in faulty {
        println!("{counts:?}, before shrinking: {:?}", describe(std::slice::from_ref(found)));
    }
    search.findings().iter().filter_map(|finding| finding.shrunk.clone()).collect()
}

pub fn describe<const D: usize>(trials: &[Trial<D>]) -> Vec<String> {
    let words = Wording::default();
    trials.iter().map(|trial| format!("{} {:?}", words.verdict(trial), trial.case)).collect()
}

/// Tiles that are not square and that `f32` cannot hold, negative cells and a solid outside.
pub fn level() -> Level {
    let builder =
        Grid::builder([16, 8]).first_cell([-9, -3]).tile_size([16.1, 24.0]).outside(Outside::Solid);
    Level::new(builder, [16, 8], vec![0x0810_0420, 0, 0x0240_0180, 0xffff_0001]).unwrap()
}

/// Seed 1, or as many seeds as `GRIDSWEEP_SEEDS` says.
pub fn seeds() -> std::ops::RangeInclusive<u32> {
    1..=std::env::var("GRIDSWEEP_SEEDS").map_or(1, |count| count.parse().unwrap())
}
