//! What a project says of its IntGrid values and its tilesets.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde::Deserialize;

use crate::level::conventions::Traits;
use crate::level::files::beside;
use crate::level::limits::MAX_SHARED_NAME;
use crate::level::text::clipped;
use crate::level::tileset::{Atlas, Numbering, Tile, Tileset};

/// Values and tagged tiles past these go without a name.
const MAX_NAMED: usize = 1 << 16;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Definitions {
    layers: Vec<LayerDefinition>,
    tilesets: Vec<TilesetDefinition>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct LayerDefinition {
    uid: usize,
    identifier: String,
    int_grid_values: Vec<ValueDefinition>,
    int_grid_values_groups: Vec<GroupDefinition>,
    parallax_factor_x: f64,
    parallax_factor_y: f64,
}

#[derive(Deserialize)]
struct GroupDefinition {
    uid: usize,
    identifier: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ValueDefinition {
    group_uid: Option<usize>,
    value: Option<u32>,
    identifier: Option<String>,
    color: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct TilesetDefinition {
    uid: usize,
    identifier: String,
    rel_path: Option<String>,
    px_wid: f64,
    tile_grid_size: f64,
    spacing: f64,
    padding: f64,
    enum_tags: Vec<Tag>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Tag {
    enum_value_id: String,
    tile_ids: Vec<u32>,
}

impl Definitions {
    /// The uids of the layers that scroll at a pace of their own.
    pub fn parallax_layers(&self) -> BTreeSet<usize> {
        let scrolls = |layer: &&LayerDefinition| {
            [layer.parallax_factor_x, layer.parallax_factor_y] != [0.0; 2]
        };
        self.layers.iter().filter(scrolls).map(|layer| layer.uid).collect()
    }

    /// The values of each layer and the tiles of each tileset, by uid. LDtk has one series of
    /// uids for both.
    pub fn into_tilesets(self) -> BTreeMap<usize, Rc<Tileset>> {
        let mut room = MAX_NAMED;
        let mut sets = BTreeMap::new();
        sets.extend(self.tilesets.into_iter().map(|set| (set.uid, set.build(&mut room).into())));
        sets.extend(self.layers.into_iter().map(|it| (it.uid, it.build(&mut room).into())));
        sets
    }
}

impl LayerDefinition {
    fn build(self, room: &mut usize) -> Tileset {
        let name = clipped(&self.identifier, MAX_SHARED_NAME);
        let mut set = Tileset { name, numbering: Numbering::Values, ..Tileset::default() };
        // An IntGrid value has no picture, so any size gives its slope the whole cell.
        (set.tile_size, set.fits_grid) = ([1.0; 2], true);
        let group = |group: GroupDefinition| {
            (group.uid, Traits::named(&group.identifier.unwrap_or_default()))
        };
        let groups: BTreeMap<_, _> = self.int_grid_values_groups.into_iter().map(group).collect();
        // Old files number the values by their order.
        for (entry, position) in self.int_grid_values.into_iter().take(*room).zip(1..) {
            *room -= 1;
            let name = clipped(&entry.identifier.unwrap_or_default(), MAX_SHARED_NAME);
            let colour = entry.color.filter(|colour| colour.len() == "#rrggbb".len());
            let of_group = entry.group_uid.and_then(|uid| groups.get(&uid).copied());
            let traits = Traits::named(&name).or(of_group.unwrap_or_default());
            let tile = Tile { traits, name, colour, ..Tile::default() };
            set.add(entry.value.unwrap_or(position), tile);
        }
        set
    }
}

impl TilesetDefinition {
    fn build(self, room: &mut usize) -> Tileset {
        let Self { px_wid, tile_grid_size: side, spacing, padding, .. } = self;
        let columns = ((px_wid - 2.0 * padding) / (side + spacing)).ceil() as u32;
        let image = self.rel_path.map(|path| beside("", &path).into());
        let mut set = Tileset {
            name: clipped(&self.identifier, MAX_SHARED_NAME),
            numbering: Numbering::Local,
            tile_size: [side; 2],
            atlas: image.map(|image| Atlas { image, columns, margin: padding, spacing }),
            ..Tileset::default()
        };
        for Tag { enum_value_id, tile_ids } in &self.enum_tags {
            let (tag, traits) =
                (clipped(enum_value_id, MAX_SHARED_NAME), Traits::named(enum_value_id));
            for id in tile_ids.iter().take(*room) {
                *room -= 1;
                let mut tile = set.tiles.remove(id).unwrap_or_default();
                let separator = if tile.name.is_empty() { "" } else { ", " };
                tile.name = clipped(&format!("{}{separator}{tag}", tile.name), MAX_SHARED_NAME);
                tile.traits = tile.traits.or(traits);
                set.add(*id, tile);
            }
        }
        set
    }
}
