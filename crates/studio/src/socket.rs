//! One page's WebSocket.

use std::sync::Arc;

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use bossforge_pack::Problem;
use bossforge_session::protocol::{MAX_REQUEST, Request};
use bossforge_words::msg;
use tokio::sync::mpsc::unbounded_channel;

use crate::shared::SharedSession;

/// A message up to this long is read, and refused in words. A longer one ends the connection.
const MAX_READ: usize = 4 * MAX_REQUEST;

pub(crate) async fn upgrade(
    State(shared): State<Arc<SharedSession>>,
    socket: WebSocketUpgrade,
) -> Response {
    let socket = socket.max_message_size(MAX_READ).max_frame_size(MAX_READ);
    socket.on_upgrade(move |socket| talk(socket, shared))
}

async fn talk(mut socket: WebSocket, shared: Arc<SharedSession>) {
    let (outbox, mut parcels) = unbounded_channel();
    loop {
        // Nothing is read while anything is left to send, so answers cannot pile up.
        let message = tokio::select! {
            biased;
            Some(parcel) = parcels.recv() => Err(parcel),
            message = socket.recv() => Ok(message),
        };
        match message {
            Ok(Some(Ok(Message::Text(text)))) => {
                shared.lock().answer(&outbox, Request::from_json(&text))
            }
            Ok(Some(Ok(Message::Binary(_)))) => {
                shared.lock().answer(&outbox, Err(Problem::new(msg!("request-not-text"))));
            }
            Ok(Some(Ok(_))) => {}
            Ok(Some(Err(_))) => {
                let reason =
                    format!("a message must be text of at most {MAX_REQUEST} bytes").into();
                let close = Message::Close(Some(CloseFrame { code: close_code::SIZE, reason }));
                return drop(socket.send(close).await);
            }
            Ok(None) => return,
            Err(parcel) if socket.send(parcel.to_json().into()).await.is_err() => return,
            Err(_) => {}
        }
    }
}
