//! A graphics context that belongs to no window on screen, in each system's way. This is all of Shoal's `unsafe`.

#![allow(unsafe_code)]

use std::sync::Arc;

use three_d::context::{self as gl, Context as Gl, HasContext};

/// It is current on the thread that opened it, which must have no other. What is made with it must be dropped first.
pub struct Headless {
    pub gl: Arc<Gl>,
    _owner: system::Owner,
}

impl Headless {
    #[cfg_attr(target_arch = "wasm32", expect(clippy::arc_with_non_send_sync, reason = "three-d takes an `Arc`"))]
    pub fn open() -> Result<Self, String> {
        let (gl, owner) = system::open()?;
        Ok(Self { gl: Arc::new(gl), _owner: owner })
    }

    /// The most pixels along a side of what can be drawn into.
    pub fn longest_side(&self) -> u32 {
        self.limit(gl::MAX_RENDERBUFFER_SIZE).min(self.limit(gl::MAX_TEXTURE_SIZE))
    }

    pub fn most_samples(&self) -> u32 {
        self.limit(gl::MAX_SAMPLES)
    }

    fn limit(&self, name: u32) -> u32 {
        // SAFETY: The context is current, and each of the names above stands for a single integer.
        let value = unsafe { self.gl.get_parameter_i32(name) };
        u32::try_from(value).unwrap_or(0)
    }
}

/// What the desktop systems share.
#[cfg(not(target_arch = "wasm32"))]
mod desktop {
    use glutin::config::{Config, ConfigSurfaceTypes, ConfigTemplateBuilder};
    use glutin::context::{ContextApi, ContextAttributesBuilder, GlProfile, NotCurrentContext, Version};
    use glutin::display::{Display, GlDisplay};
    use glutin::error::{ErrorKind, Result};
    use winit::raw_window_handle::RawWindowHandle;

    use super::Gl;

    /// What the shaders are written for, best first.
    const APIS: [ContextApi; 2] =
        [ContextApi::OpenGl(Some(Version::new(3, 3))), ContextApi::Gles(Some(Version::new(3, 0)))];

    /// # Safety
    ///
    /// `window` must outlive the context.
    pub unsafe fn create(display: &Display, window: Option<RawWindowHandle>) -> Result<(Config, NotCurrentContext)> {
        let template = match window {
            Some(window) => ConfigTemplateBuilder::new().compatible_with_native_window(window),
            None => ConfigTemplateBuilder::new().with_surface_type(ConfigSurfaceTypes::empty()),
        };
        // SAFETY: The only handle in the template is the caller's window.
        let config = unsafe { display.find_configs(template.build()) }?.next().ok_or(ErrorKind::BadConfig)?;
        let create_for = |api| {
            let attributes = ContextAttributesBuilder::new().with_context_api(api).with_profile(GlProfile::Core);
            // SAFETY: The config is this display's, and the caller vouches for the window.
            unsafe { display.create_context(&config, &attributes.build(window)) }
        };
        let [best, fallback] = APIS;
        let context = create_for(best).or_else(|_| create_for(fallback))?;
        Ok((config, context))
    }

    /// # Safety
    ///
    /// A context of `display` must be current.
    pub unsafe fn load(display: &Display) -> Gl {
        // SAFETY: The display gives the addresses of its own driver's functions, or null.
        unsafe { Gl::from_loader_function_cstr(|name| display.get_proc_address(name)) }
    }
}

/// EGL draws on a device without any display server. Mesa lists its software renderer as the last device.
#[cfg(all(unix, not(target_os = "macos")))]
mod system {
    use glutin::api::egl;
    use glutin::context::NotCurrentContext;
    use glutin::display::Display;
    use glutin::error::{ErrorKind, Result as GlutinResult};

    use super::{Gl, desktop};

    const ADVICE: &str =
        "Drawing needs EGL and a driver for it; on Debian or Ubuntu: apt install libegl1 libgl1-mesa-dri";

    pub type Owner = egl::context::PossiblyCurrentContext;

    pub fn open() -> Result<(Gl, Owner), String> {
        open_first_device().map_err(|error| format!("no graphics driver could be started ({error}). {ADVICE}"))
    }

    fn open_first_device() -> GlutinResult<(Gl, Owner)> {
        let mut outcome = Err(ErrorKind::NotFound.into());
        for device in egl::device::Device::query_devices()? {
            outcome = outcome.or_else(|_| open_device(&device));
        }
        outcome
    }

    fn open_device(device: &egl::device::Device) -> GlutinResult<(Gl, Owner)> {
        // SAFETY: No handle of a native display is passed, so none can dangle.
        let display = Display::Egl(unsafe { egl::display::Display::with_device(device, None) }?);
        // SAFETY: There is no window to outlive.
        let (_, context) = unsafe { desktop::create(&display, None) }?;
        let NotCurrentContext::Egl(context) = context else { return Err(ErrorKind::BadContext.into()) };
        let context = context.make_current_surfaceless()?;
        // SAFETY: The context has just been made current.
        Ok((unsafe { desktop::load(&display) }, context))
    }
}

/// CGL needs no window.
#[cfg(target_os = "macos")]
mod system {
    use glutin::context::NotCurrentContext;
    use glutin::display::{Display, DisplayApiPreference};
    use winit::raw_window_handle::AppKitDisplayHandle;

    use super::{Gl, desktop};

    pub type Owner = glutin::api::cgl::context::PossiblyCurrentContext;

    pub fn open() -> Result<(Gl, Owner), String> {
        open_context().map_err(|error| format!("OpenGL could not be started ({error})"))
    }

    fn open_context() -> glutin::error::Result<(Gl, Owner)> {
        // SAFETY: This handle holds no pointer.
        let display = unsafe { Display::new(AppKitDisplayHandle::new().into(), DisplayApiPreference::Cgl) }?;
        // SAFETY: There is no window to outlive.
        let (_, NotCurrentContext::Cgl(context)) = unsafe { desktop::create(&display, None) }?;
        let context = context.make_current_surfaceless()?;
        // SAFETY: The context has just been made current.
        Ok((unsafe { desktop::load(&display) }, context))
    }
}

/// WGL gives a context only to a window, so there is one that is never shown. It is not winit's, which allows a single
/// event loop in a process, and the editor has that.
#[cfg(windows)]
mod system {
    use std::error::Error;
    use std::num::{NonZeroIsize, NonZeroU32};
    use std::{io, ptr};

    use glutin::context::{NotCurrentGlContext, PossiblyCurrentContext};
    use glutin::display::{Display, DisplayApiPreference, GlDisplay};
    use glutin::surface::{Surface, SurfaceAttributesBuilder, WindowSurface};
    use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
    use windows_sys::Win32::UI::WindowsAndMessaging::{CreateWindowExW, DestroyWindow, WS_POPUP};
    use windows_sys::w;
    use winit::raw_window_handle::{Win32WindowHandle, WindowsDisplayHandle};

    use super::{Gl, desktop};

    /// The fields are dropped in this order, so the window outlives the others.
    pub struct Owner {
        _context: PossiblyCurrentContext,
        _surface: Surface<WindowSurface>,
        _window: HiddenWindow,
    }

    struct HiddenWindow(Win32WindowHandle);

    impl HiddenWindow {
        fn create() -> io::Result<Self> {
            // SAFETY: Null asks for the program's own module.
            let module = unsafe { GetModuleHandleW(ptr::null()) };
            let class = w!("STATIC");
            let none = ptr::null_mut();
            // SAFETY: The class is one of the system's, its name ends in a zero, and the rest may be null.
            let window = unsafe { CreateWindowExW(0, class, class, WS_POPUP, 0, 0, 1, 1, none, none, module, none) };
            let window = NonZeroIsize::new(window as isize).ok_or_else(io::Error::last_os_error)?;
            let mut handle = Win32WindowHandle::new(window);
            handle.hinstance = NonZeroIsize::new(module as isize);
            Ok(Self(handle))
        }
    }

    impl Drop for HiddenWindow {
        fn drop(&mut self) {
            // SAFETY: The window is this thread's, since a context cannot be sent, and nothing else destroys it.
            unsafe { DestroyWindow(self.0.hwnd.get() as _) };
        }
    }

    pub fn open() -> Result<(Gl, Owner), String> {
        open_context().map_err(|error| format!("OpenGL 3.3 could not be started ({error})"))
    }

    fn open_context() -> Result<(Gl, Owner), Box<dyn Error>> {
        let window = HiddenWindow::create()?;
        let handle = window.0.into();
        let preference = DisplayApiPreference::Wgl(Some(handle));
        // SAFETY: The window exists, and its handle has its module.
        let display = unsafe { Display::new(WindowsDisplayHandle::new().into(), preference) }?;
        // SAFETY: The window is dropped after the context, here and in `Owner`.
        let (config, context) = unsafe { desktop::create(&display, Some(handle)) }?;
        let attributes =
            SurfaceAttributesBuilder::<WindowSurface>::new().build(handle, NonZeroU32::MIN, NonZeroU32::MIN);
        // SAFETY: The window is dropped after the surface too.
        let surface = unsafe { display.create_window_surface(&config, &attributes) }?;
        let context = context.make_current(&surface)?;
        // SAFETY: The context has just been made current.
        let gl = unsafe { desktop::load(&display) };
        Ok((gl, Owner { _context: context, _surface: surface, _window: window }))
    }
}

/// A canvas that is not in the page has a context of its own, so the editor's is not disturbed.
#[cfg(target_arch = "wasm32")]
mod system {
    use wasm_bindgen::JsCast;
    use web_sys::{HtmlCanvasElement, WebGl2RenderingContext, WebglLoseContext};

    use super::Gl;

    pub struct Owner(WebGl2RenderingContext);

    /// A page may have few contexts, and beyond those the browser takes away the oldest, which is the editor's.
    impl Drop for Owner {
        fn drop(&mut self) {
            if let Ok(Some(extension)) = self.0.get_extension("WEBGL_lose_context") {
                extension.unchecked_into::<WebglLoseContext>().lose_context();
            }
        }
    }

    pub fn open() -> Result<(Gl, Owner), String> {
        let context = create().ok_or("the browser gives this page no second WebGL2 context")?;
        Ok((Gl::from_webgl2_context(context.clone()), Owner(context)))
    }

    fn create() -> Option<WebGl2RenderingContext> {
        let canvas: HtmlCanvasElement = web_sys::window()?.document()?.create_element("canvas").ok()?.unchecked_into();
        Some(canvas.get_context("webgl2").ok()??.unchecked_into())
    }
}
