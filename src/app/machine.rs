//! The game, its presenter and the console together.

use std::sync::Arc;

use super::menus::{Context, PageId};
use super::tool_choice::ToolChoice;
use super::{Environment, Game, Scene};
use crate::content::{Pack, Problem};
use crate::nes::{ChrRom, Console, FramePlan, Picture};
use crate::present::{Canvas, Notice, PresentOptions, Presenter, View};
use crate::replay::Setup;
use crate::sim::Input;

const MIDDLE_ROW: usize = 14;

/// Everything that makes a frame. A clone shares the pack.
#[derive(Clone)]
pub struct Machine {
    pub game: Game,
    pub environment: Environment,
    pub console: Console,
    pack: Arc<Pack>,
    pub(super) presenter: Presenter,
    pub(super) plan: FramePlan,
}

impl Machine {
    /// A machine that is about to play its first frame.
    pub fn new(pack: Arc<Pack>, setup: &Setup) -> Result<Self, Problem> {
        let game = Game::new(&pack, setup)?;
        Ok(Self::resume(pack, game))
    }

    /// A machine just switched on, in the middle of `game`. The picture takes a moment to load.
    pub fn resume(pack: Arc<Pack>, game: Game) -> Self {
        let console = Console::new(Arc::new(ChrRom::new(&pack.rom.tiles(&pack.chr))));
        Self {
            game,
            environment: Environment::default(),
            console,
            pack,
            presenter: Presenter::default(),
            plan: FramePlan::default(),
        }
    }

    /// One frame: step, write the registers, draw. What `input` does shows in this `picture`.
    /// Leaving an output out saves time and changes nothing else.
    pub fn frame(
        &mut self,
        input: &Input,
        picture: Option<&mut Picture>,
        samples: Option<&mut Vec<i16>>,
    ) {
        self.game.step(&self.pack, input, &mut self.environment);
        self.present();
        self.console.run_frame(&self.plan, picture, samples);
    }

    /// A frame in which the game stands still while the console runs on, as when a cartridge's
    /// code is late: the music keeps its tempo.
    pub fn hold(&mut self, picture: Option<&mut Picture>, samples: Option<&mut Vec<i16>>) {
        self.game.sound = None;
        self.game.has_ticked = false;
        self.present();
        self.console.run_frame(&self.plan, picture, samples);
    }

    /// Shows `text` for a few seconds, in place of any earlier notice. The game never knows.
    pub fn notify(&mut self, text: &str) {
        self.presenter.notice = Notice::new(text);
    }

    /// Goes on under an edited pack, with the heroes where they are.
    pub fn reload(&mut self, pack: Arc<Pack>) {
        self.game.reload(&self.pack, &pack);
        let environment = std::mem::take(&mut self.environment);
        *self = Self { environment, ..Self::resume(pack, self.game.clone()) };
    }

    /// Goes on with a pack of the same hash. It plays alike, but its lines may have moved.
    pub fn refresh(&mut self, pack: Arc<Pack>) {
        self.pack = pack;
    }

    fn present(&mut self) {
        self.presenter.caption = self.game.demo_caption();
        if let Some(caption) = self.waiting_caption() {
            self.notify(caption);
        }
        let Self { game, environment, pack, presenter, plan, console } = self;
        let options = PresentOptions {
            less_flashing: environment.settings.less_flashing,
            is_flicker_free: environment.settings.flicker_free,
            mutes_warning: !environment.settings.low_health_warning,
            has_timer: environment.settings.run_timer,
        };
        console.lift_sprite_limit(options.is_flicker_free);
        presenter.driver.set_volumes(environment.settings.music, environment.settings.effects);
        if let Some(sound) = game.sound {
            presenter.play(pack, sound);
        }
        let view = game.session().and_then(|it| View::new(pack, &it.world, it.viewer()));
        let choosing_tool = game.play.tool_choice.and_then(ToolChoice::shown);
        match (game.scene, view.map(|view| View { options, choosing_tool, ..view })) {
            (Scene::Play, Some(view)) => {
                if game.has_ticked {
                    presenter.observe(&view);
                }
                presenter.draw_field(&view, game.is_lit(), plan);
            }
            (Scene::Play, None) => {
                presenter.draw_page(pack, PageId::NoHero as u8, None, true, plan, |canvas| {
                    canvas.centred(MIDDLE_ROW, "Press Start to join");
                })
            }
            (Scene::Menu(menu), _) => {
                if let Some(tune) = menu.tune(game) {
                    presenter.driver.play_tune(Some(pack.tune(tune)));
                }
                let backdrop = menu.backdrop(pack);
                let draw =
                    |canvas: &mut Canvas| menu.draw(Context { pack, game, environment }, canvas);
                presenter.draw_page(pack, menu.page() as u8, backdrop, game.is_lit(), plan, draw);
            }
        }
    }

    pub fn pack(&self) -> &Arc<Pack> {
        &self.pack
    }

    pub fn presenter(&self) -> &Presenter {
        &self.presenter
    }

    /// What was written to the console in the last frame.
    pub fn plan(&self) -> &FramePlan {
        &self.plan
    }
}
