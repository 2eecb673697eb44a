//! A platformer without a picture, played by the inputs in `playthrough.txt`. `game.ts` is the same
//! game for a page. Run it with `cargo run --example platformer --features levels`.

use std::collections::BTreeMap;

use glam::DVec2;
use gridsweep::{Body, Error, Item, ItemId, ItemMove, MoveOptions, Role, Space, Terrain};

// Pixels and seconds, with y pointing down.
const FRAME_TIME: f64 = 1.0 / 60.0;
const RUN_SPEED: f64 = 120.0;
const PUSH_SPEED: f64 = 60.0;
const GROUND_ACCELERATION: f64 = 1100.0;
const AIR_ACCELERATION: f64 = 750.0;
const JUMP_SPEED: f64 = 320.0;
const FASTEST_FALL: f64 = 360.0;
const GRAVITY: f64 = 1500.0;
/// Gravity on the way up. Letting go of the button cuts a jump short.
const GRAVITY_WHILE_HELD: f64 = 900.0;
const GRAVITY_ONCE_RELEASED: f64 = 2600.0;
/// A jump still counts this long after leaving a ledge, or before landing.
const GRACE_FRAMES: i32 = 6;
const HURT_FRAMES: i32 = 30;
const LIFT_FRAMES: f64 = 180.0;
const DOOR_FRAMES: f64 = 20.0;

#[derive(Clone, Copy)]
struct Input {
    left: bool,
    right: bool,
    jump: bool,
}

/// An object of the level. Its position is its top left corner, as in Tiled.
struct Thing {
    class: String,
    home: DVec2,
    /// How far a lift or a door goes from home.
    travel: DVec2,
    velocity: DVec2,
}

#[derive(Default)]
struct Progress {
    frame: u32,
    coins: u32,
    falls: u32,
    has_won: bool,
    is_switch_down: bool,
    door_opening: f64,
    hurt_frames: i32,
    coyote_frames: i32,
    buffered_frames: i32,
    was_jump_held: bool,
}

struct Game {
    space: Space<Terrain, 2>,
    things: BTreeMap<ItemId, Thing>,
    player: ItemId,
    now: Progress,
}

fn approach(value: f64, goal: f64, most: f64) -> f64 {
    goal.clamp(value - most, value + most)
}

impl Game {
    fn new(map: &[u8]) -> Result<Self, Box<dyn std::error::Error>> {
        let level = gridsweep::read_terrain(map, &Default::default())?;
        let (mut space, mut things) = (Space::new(level.to_terrain()?), BTreeMap::new());
        for object in level.objects {
            let item = match object.class.as_str() {
                "Player" => {
                    Item::actor().options(MoveOptions::default().sense(Role::Hazard.mask()))
                }
                "Crate" => Item::actor().pushable(),
                "Lift" | "Door" => Item::solid(),
                _ => Item::trigger(),
            };
            let id = space.add(Body::boxed([0.0; 2], object.size), object.position, item)?;
            let number = |name| object.properties.get(name).and_then(|value| value.as_f64());
            let travel = ["dx", "dy"].map(|name| number(name).unwrap_or(0.0)).into();
            let (class, home) = (object.class, object.position.into());
            things.insert(id, Thing { class, home, travel, velocity: DVec2::ZERO });
        }
        let player = things.iter().find(|(_, thing)| thing.class == "Player");
        let player = *player.ok_or("the level has no object of the class Player")?.0;
        Ok(Self { space, things, player, now: Progress::default() })
    }

    fn status(&self) -> String {
        let Progress { coins, falls, has_won, .. } = self.now;
        format!("{}Coins: {coins}. Falls: {falls}.", if has_won { "You made it! " } else { "" })
    }

    fn step(&mut self, input: Input) -> Result<(), Error> {
        let now = &mut self.now;
        now.frame += 1;
        if now.hurt_frames > 0 {
            now.hurt_frames -= 1;
            return if now.hurt_frames == 0 { self.respawn() } else { Ok(()) };
        }
        now.door_opening = approach(now.door_opening, now.is_switch_down.into(), 1.0 / DOOR_FRAMES);
        now.is_switch_down = false;
        // Any order will do. The space carries and pushes the actors, and keeps them out of the walls.
        for id in self.things.keys().copied().collect::<Vec<_>>() {
            match self.things.get(&id).map(|thing| thing.class.as_str()) {
                Some("Player") => self.run(input)?,
                Some("Crate") => _ = self.fall(id, GRAVITY)?,
                Some("Lift") => self.slide(id, self.lift_progress())?,
                Some("Door") => self.slide(id, self.now.door_opening)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn velocity_of(&mut self, actor: ItemId) -> &mut DVec2 {
        &mut self.things.get_mut(&actor).expect("only coins are removed").velocity
    }

    fn run(&mut self, Input { left, right, jump }: Input) -> Result<(), Error> {
        let (mut velocity, now) = (*self.velocity_of(self.player), &mut self.now);
        let acceleration =
            if now.coyote_frames > 0 { GROUND_ACCELERATION } else { AIR_ACCELERATION };
        let wanted = (f64::from(right) - f64::from(left)) * RUN_SPEED;
        velocity.x = approach(velocity.x, wanted, acceleration * FRAME_TIME);

        let is_new_press = jump && !now.was_jump_held;
        now.buffered_frames = if is_new_press { GRACE_FRAMES } else { now.buffered_frames - 1 };
        now.was_jump_held = jump;
        if now.buffered_frames > 0 && now.coyote_frames > 0 {
            velocity.y = -JUMP_SPEED;
            (now.buffered_frames, now.coyote_frames) = (0, 0);
        }
        *self.velocity_of(self.player) = velocity;

        let rising_gravity = if jump { GRAVITY_WHILE_HELD } else { GRAVITY_ONCE_RELEASED };
        let moved =
            self.fall(self.player, if velocity.y < 0.0 { rising_gravity } else { GRAVITY })?;
        self.now.coyote_frames =
            if moved.grounded { GRACE_FRAMES } else { self.now.coyote_frames - 1 };
        if !moved.pushed.is_empty() {
            let velocity = self.velocity_of(self.player);
            velocity.x = velocity.x.clamp(-PUSH_SPEED, PUSH_SPEED);
        }
        Ok(())
    }

    /// Moves an actor by its velocity.
    fn fall(&mut self, id: ItemId, gravity: f64) -> Result<ItemMove<2>, Error> {
        let mut velocity = *self.velocity_of(id);
        velocity.y = (velocity.y + gravity * FRAME_TIME).min(FASTEST_FALL);
        let target = DVec2::from(self.space.position_of(id)?) + velocity * FRAME_TIME;
        let moved = self.move_to(id, target)?;
        *self.velocity_of(id) = DVec2::select(moved.blocked.into(), DVec2::ZERO, velocity);
        Ok(moved)
    }

    /// Moves a solid to a place along its track, from 0 to 1.
    fn slide(&mut self, id: ItemId, progress: f64) -> Result<(), Error> {
        let Thing { home, travel, .. } = self.things[&id];
        let eased = progress * progress * (3.0 - 2.0 * progress);
        self.move_to(id, home + travel * eased).map(drop)
    }

    /// There and back, with a wait at each end.
    fn lift_progress(&self) -> f64 {
        let from_far_end =
            (f64::from(self.now.frame) % (2.0 * LIFT_FRAMES) / LIFT_FRAMES - 1.0).abs();
        (1.25 - 1.5 * from_far_end).clamp(0.0, 1.0)
    }

    /// Any move can take the player over a coin, or crush it.
    fn move_to(&mut self, id: ItemId, target: DVec2) -> Result<ItemMove<2>, Error> {
        let moved = self.space.move_item(id, target)?;
        if moved.crushed.contains(&self.player) {
            self.now.hurt_frames = HURT_FRAMES;
        }
        for crossed in &moved.crossed {
            let by_player = crossed.by == Some(self.player);
            // The only tiles that anything senses are the spikes.
            let Some(item) = crossed.what.item else {
                self.now.hurt_frames = HURT_FRAMES;
                continue;
            };
            match self.things.get(&item).map(|thing| thing.class.as_str()) {
                Some("Switch") => self.now.is_switch_down = true,
                Some("Exit") if by_player => self.now.has_won = true,
                Some("Coin") if by_player => {
                    self.now.coins += 1;
                    self.things.remove(&item);
                    self.space.remove(item)?;
                }
                _ => {}
            }
        }
        Ok(moved)
    }

    fn respawn(&mut self) -> Result<(), Error> {
        self.now.falls += 1;
        for (&id, thing) in &mut self.things {
            if matches!(thing.class.as_str(), "Player" | "Crate") {
                self.space.place(id, thing.home)?;
                thing.velocity = DVec2::ZERO;
            }
        }
        Ok(())
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new(include_bytes!("level.tmx"))?;
    let mut status = game.status();
    // Each line has a number of frames, and the buttons that are held for them.
    for line in include_str!("playthrough.txt").lines().filter(|line| !line.starts_with('#')) {
        let (frames, buttons) = line.split_once(' ').unwrap_or((line, ""));
        let [left, right, jump] = ["left", "right", "jump"].map(|name| buttons.contains(name));
        for _ in 0..frames.parse::<u32>()? {
            game.step(Input { left, right, jump })?;
            if game.status() != status {
                status = game.status();
                println!("Frame {}. {status}", game.now.frame);
            }
        }
    }
    Ok(())
}
