//! Objects, which serve as a tile's shapes and in object layers.

use std::rc::Rc;

use serde::Deserialize;

use super::library::Library;
use super::properties::{class_of, properties_of, traits_of};
use crate::level::conventions::{Traits, Words};
use crate::level::error::{Result, quoted};
use crate::level::evidence::Thing;
use crate::level::files::{Gaps, beside, file_name};
use crate::level::limits::{Budget, MAX_SHARED_NAME};
use crate::level::markup::{Element, json};
use crate::level::number::{self, Field};
use crate::level::objects::{LevelObject, Properties, spawn_rank};
use crate::level::outline::{self, Affine, Point};
use crate::level::sheet::{Kinds, Legend, Sheet, Sprite, UNNAMED, object_place};
use crate::level::text::clipped;
use crate::level::tileset::{Tilesets, Used};
use crate::terrain::Shape;

#[derive(Clone, Default)]
enum Form {
    #[default]
    Rectangle,
    Ellipse,
    Capsule,
    Path(Rc<Shape>),
    Tile(Used),
    /// A point or a label, which is no shape.
    Marker,
    /// Its template was not given. Holds the path.
    Missing(String),
    /// Holds the reason.
    Unusable(String),
}

#[derive(Clone, Default)]
pub(super) struct Object {
    id: u32,
    name: String,
    class: String,
    properties: Properties,
    traits: Traits,
    hidden: bool,
    form: Form,
    position: Point,
    size: Point,
    rotation: f64,
}

impl Object {
    /// `home` is the path of the file that holds the element, and `tilesets` are that file's.
    pub fn read(
        element: &Element,
        home: &str,
        tilesets: &Tilesets,
        library: &mut Library,
    ) -> Result<Self> {
        library.budget.add_record()?;
        let unread = |form| Self { form, ..Self::default() };
        let mut object = match element.field("template").value.map(|path| beside(home, &path)) {
            None => Self::default(),
            Some(path) if library.is_circular(&path) => unread(Form::Unusable(format!(
                "its template {} refers back to itself, or through more than 8 files",
                quoted(file_name(&path))
            ))),
            Some(path) => match library.template(&path)? {
                Some(template) => {
                    library.budget.add_inherited(&template.properties)?;
                    Self::clone(&template)
                }
                None => unread(Form::Missing(path)),
            },
        };
        object.id = element.field("id").count().unwrap_or(0) as u32;
        let (class, properties) = (class_of(element), properties_of(element)?);
        object.traits = traits_of(&properties, &class).or(object.traits);
        object.properties.extend(properties);
        let own_or = |own: String, inherited| if own.is_empty() { inherited } else { own };
        object.name = own_or(element.field("name").name_text(), object.name);
        object.class = own_or(class, object.class);
        if let Err(fault) = object.read_geometry(element, tilesets) {
            object.form = Form::Unusable(fault.into_cause());
        }
        Ok(object)
    }

    /// Sets what the element has, and leaves the rest as the template has it.
    fn read_geometry(&mut self, element: &Element, tilesets: &Tilesets) -> Result<()> {
        let own =
            |name, inherited| Ok(element.field(name).optional(Field::shift)?.unwrap_or(inherited));
        self.position = element.shifts(["x", "y"])?;
        self.size = [own("width", self.size[0])?, own("height", self.size[1])?];
        self.rotation = own("rotation", self.rotation)?;
        let visible = element.field("visible");
        self.hidden = visible.is_false() || self.hidden && !visible.is_true();

        let is = |name| element.has(name) && element.raw(name) != Some("false");
        let gid =
            element.field("gid").value.map(|gid| number::cell_value(gid.trim())).transpose()?;
        if let Some(code) = gid.filter(|gid| *gid != 0) {
            let unknown = || Used { set: Rc::default(), id: 0, code };
            self.form = Form::Tile(tilesets.find(code).unwrap_or_else(unknown));
        } else if is("polygon") {
            self.form = Form::Path(Shape::polygon(points(element, "polygon")?).into());
        } else if is("polyline") {
            self.form = Form::Path(Shape::line(points(element, "polyline")?).into());
        } else if is("ellipse") {
            self.form = Form::Ellipse;
        } else if is("capsule") {
            self.form = Form::Capsule;
        } else if is("point") || is("text") {
            self.form = Form::Marker;
        }
        Ok(())
    }

    /// What the object says of itself, and then its tile.
    pub fn thing(&self) -> Thing {
        let name = Traits::wholly_named(&self.name);
        let mut thing = Thing { traits: self.traits, name, ..Thing::default() };
        let calls_it_a_wall = Words::of(&self.class).include("wall block ground floor slope");
        thing.has_other_class = !self.class.is_empty() && !calls_it_a_wall;
        match &self.form {
            Form::Rectangle => thing.is_point = self.size == [0.0; 2],
            Form::Tile(used) => {
                thing.traits = thing.traits.or(used.traits());
                thing.is_drawn = !used.outlines().is_empty();
            }
            Form::Path(path) if !path.closed && self.class.eq_ignore_ascii_case("platform") => {
                thing.traits.one_way.get_or_insert(true);
            }
            _ => {}
        }
        if spawn_rank(&self.class).max(spawn_rank(&self.name)) > 0 {
            thing.traits.collides.get_or_insert(false);
        }
        thing
    }

    /// As the game sees it, in the layer of this `sheet`.
    fn listed(&self, sheet: &Sheet, budget: &mut Budget) -> Result<LevelObject> {
        let (mut class, mut properties) = (self.class.clone(), Properties::new());
        let (mut corner, mut size) = (self.position, self.size);
        if let Form::Tile(used) = &self.form {
            size = self.room(used, sheet.layer.tile_size);
            let [across, up] = used.set.anchor;
            let map = Affine::IDENTITY.turned(self.rotation).moved(self.position);
            corner = map.apply([-across * size[0], (up - 1.0) * size[1]]);
            if let Some(tile) = used.tile() {
                budget.add_inherited(&tile.properties)?;
                properties.clone_from(&tile.properties);
                if class.is_empty() {
                    class.clone_from(&tile.class);
                }
            }
        }
        properties.extend(self.properties.clone());
        Ok(LevelObject {
            name: self.name.clone(),
            class,
            layer: clipped(&sheet.layer.name, MAX_SHARED_NAME),
            position: [0, 1].map(|axis| corner[axis] + sheet.layer.offset[axis]),
            size,
            rotation: self.rotation,
            properties,
        })
    }

    /// The size that a tile object is stretched to.
    fn room(&self, used: &Used, cell: Point) -> Point {
        let size = used.size(cell);
        [0, 1].map(|axis| if self.size[axis] == 0.0 { size[axis] } else { self.size[axis] })
    }

    fn label(&self) -> String {
        let named = [&self.class, &self.name].into_iter().find(|name| !name.is_empty());
        named.cloned().unwrap_or_else(|| match &self.form {
            Form::Tile(used) => used.label(),
            _ => UNNAMED.to_owned(),
        })
    }

    /// From the object's own pixels, or its tile's, to those of what holds it.
    fn map(&self, cell: Point) -> Affine {
        let mut map = Affine::IDENTITY;
        if let Form::Tile(used) = &self.form {
            let (size, room) = (used.size(cell), self.room(used, cell));
            let [across, up] = used.set.anchor;
            map = used.in_box(size, room).moved([-across * room[0], up * room[1]]);
        }
        map.turned(self.rotation).moved(self.position)
    }

    /// Its shapes, in place. `cell` is the size of a tile that has none.
    pub fn outlines(
        &self,
        cell: Point,
        place: &dyn Fn() -> String,
        gaps: &mut Gaps,
        budget: &mut Budget,
    ) -> Result<Vec<Shape>> {
        let [width, height] = self.size;
        let own = match &self.form {
            Form::Rectangle => vec![outline::rectangle(self.size)],
            Form::Ellipse => vec![outline::rounded(self.size, [width / 2.0, height / 2.0])],
            Form::Capsule => vec![outline::rounded(self.size, [width.min(height) / 2.0; 2])],
            Form::Path(path) => vec![Shape::clone(path)],
            Form::Tile(used) if used.outlines().is_empty() => {
                vec![outline::rectangle(used.size(cell))]
            }
            Form::Tile(used) => used.outlines().to_vec(),
            Form::Marker | Form::Missing(_) | Form::Unusable(_) => Vec::new(),
        };
        match &self.form {
            Form::Tile(used) => used.report(gaps),
            Form::Missing(path) => gaps.miss(path),
            Form::Unusable(reason) => gaps.skip(&place(), reason),
            _ => {}
        }
        budget.add_outlines(&own)?;
        let map = self.map(cell);
        Ok(own.iter().map(|outline| outline::mapped(outline, |point| map.apply(point))).collect())
    }
}

fn points(object: &Element, name: &'static str) -> Result<Vec<Point>> {
    #[derive(Deserialize)]
    struct Vertex {
        x: f64,
        y: f64,
    }
    if let Some(raw) = object.raw(name) {
        let vertices: Vec<Vertex> = json::typed(name, raw)?;
        return Ok(vertices.into_iter().map(|Vertex { x, y }| [x, y]).collect());
    }
    let Some(list) = object.child(name)?.map(|child| child.field("points")) else {
        return Ok(Vec::new());
    };
    let coordinate =
        |text: &str| Field { name: "a coordinate", value: Some(text.into()), ..list }.shift();
    let vertex = |pair: &str| {
        let (x, y) = pair.split_once(',').unwrap_or((pair, ""));
        Ok([coordinate(x)?, coordinate(y)?])
    };
    list.text().split_whitespace().map(vertex).collect()
}

/// Makes `sheet` the sheet of an object layer.
pub(super) fn fill_sheet(
    sheet: &mut Sheet,
    layer: &Element,
    tilesets: &Tilesets,
    library: &mut Library,
) -> Result<()> {
    let mut kinds = Kinds::default();
    let cell = sheet.layer.tile_size;
    layer.each("object", "objects", &mut |element| {
        let object = Object::read(&element, "", tilesets, library)?;
        let listed = object.listed(sheet, &mut library.budget)?;
        sheet.objects.push(listed);
        let picture = match &object.form {
            Form::Marker => return Ok(()),
            Form::Tile(used) => used.picture(),
            _ => None,
        };
        if let Some(picture) = picture.clone().filter(|_| !object.hidden) {
            sheet.sprites.push(Sprite { picture, map: object.map(cell) });
        }
        let kind = kinds.count(&object.label(), object.thing());
        kind.picture = kind.picture.take().or(picture);
        let place = || object_place(object.id, &sheet.layer.name);
        let outlines = object.outlines(cell, &place, &mut kind.gaps, &mut library.budget)?;
        kind.outlines.extend(outlines.into_iter().map(|outline| (object.id, outline)));
        Ok(())
    })?;
    sheet.legend = Legend::Objects(kinds.list);
    Ok(())
}
